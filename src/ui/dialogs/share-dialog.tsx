import type { JSX } from 'preact';
import { escapeMarkup } from '../../formats/markup.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { copyText } from '../browser.ts';
import type { Links } from '../storage/links.ts';

export function ShareDialog({
  links: { name, page, embed },
  onClose,
}: {
  links: Links;
  onClose: () => void;
}): JSX.Element {
  const frame = `<iframe src="${escapeMarkup(embed)}" title="${escapeMarkup(name)}" width="800" height="560" style="border:0;max-width:100%"></iframe>`;
  const select = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => currentTarget.select();
  return (
    <Dialog title="Link and embed" onClose={onClose} onSubmit={() => copyText(frame).then(onClose)}>
      <p>The link holds the maze, the search, the view and this step. Nothing is sent to a server.</p>
      <textarea aria-label="Link" rows={3} readOnly value={page} onFocus={select} />
      <p>For a course page: only the scene and the transport.</p>
      <textarea aria-label="Embed code" rows={4} readOnly value={frame} onFocus={select} />
      <div class="actions">
        <Button label="Copy embed code" look="primary" submits />
      </div>
    </Dialog>
  );
}
