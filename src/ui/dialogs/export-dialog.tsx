import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { lossesOf, WRITERS } from '../../formats/write.ts';
import { cellsAt } from '../../maze/maze.ts';
import type { Notices } from '../../state/notices.ts';
import type { Searches } from '../../state/searches.ts';
import type { Session } from '../../state/session.ts';
import type { MazeScene } from '../../view/scene.ts';
import type { RunTask } from '../../state/derived-task.ts';
import { copyText, download } from '../browser.ts';
import { Button } from '../parts/button.tsx';
import { Checkbox } from '../parts/checkbox.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Select } from '../parts/select.tsx';

interface Props {
  readonly session: Session;
  readonly searches: Searches;
  readonly notices: Notices;
  readonly scene: MazeScene | null | undefined;
  readonly runTask: RunTask;
  readonly onClose: () => void;
}

const PICTURE = 'png';

export function ExportDialog({ session, searches, notices, scene, runTask, onClose }: Props): JSX.Element {
  const saved = useMemo(session.snapshot, []);
  const [extension, setExtension] = useState(WRITERS[0].extension);
  const [wall, setWall] = useState<0 | 1>(0);
  const [withAnswer, setWithAnswer] = useState(false);
  const writer = WRITERS.find((known) => known.extension === extension);
  const losses = useMemo(() => (writer ? lossesOf(writer, saved.maze) : []), [writer]);
  const formats = [...WRITERS, ...(scene ? [{ extension: PICTURE, name: 'Picture of the view' }] : [])];

  const deliver = (to: (content: Blob) => unknown): void => {
    const path = withAnswer ? searches.main.peek()?.result?.outcome.path : null;
    onClose();
    void notices.work('Writing…', async (abort) => {
      const options = { wall, answer: path ? cellsAt(saved.maze, path) : null };
      const picture = (): Promise<Blob> => new Promise((resolve) => scene!.snapshot().toBlob((blob) => resolve(blob!)));
      await to(await (writer ? runTask('write', [extension, saved, options], abort) : picture()));
    });
  };
  const copy = async (content: Blob): Promise<void> => {
    await copyText(await content.text());
    notices.tell(`Copied the maze as ${writer!.name}.`);
  };

  return (
    <Dialog
      title="Export"
      onClose={onClose}
      onSubmit={() => deliver((content) => download(content, saved.name, extension))}
    >
      <div class="formats" role="radiogroup" aria-label="Format">
        {formats.map((format) => (
          <label key={format.extension}>
            <input
              type="radio"
              name="format"
              checked={format.extension === extension}
              onChange={() => setExtension(format.extension)}
            />
            {format.name} <small>.{format.extension}</small>
          </label>
        ))}
      </div>
      {writer?.uses.includes('wall') && (
        <Select<0 | 1>
          label="Write a wall as"
          value={wall}
          choices={[
            [0, '0, and open as 1'],
            [1, '1, and open as 0'],
          ]}
          onChange={setWall}
        />
      )}
      {writer?.uses.includes('answer') && (
        <Checkbox label="Draw the answer" checked={withAnswer} onChange={setWithAnswer} />
      )}
      <p class="hint" aria-live="polite">
        {losses.join(' ')}
      </p>
      <div class="actions">
        {writer && !writer.isBinary && <Button label="Copy as text" look="outlined" onClick={() => deliver(copy)} />}
        <Button label="Download" look="primary" submits />
      </div>
    </Dialog>
  );
}
