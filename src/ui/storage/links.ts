import { type Signal, signal } from '@preact/signals';
import { decodeLink, encodeLink, MOST_LINK_LENGTH } from '../../formats/link.ts';
import { encodeSaved } from '../../formats/saved.ts';
import { formatNumber } from '../../maze/words.ts';
import type { Notice, Notices } from '../../state/notices.ts';
import type { Session } from '../../state/session.ts';
import { copyText, download } from '../browser.ts';

export interface Links {
  readonly name: string;
  readonly page: string;
  readonly embed: string;
}

export interface Sharing {
  /** The links last made, while they are on show. */
  readonly shown: Signal<Links | null>;
  readonly share: () => void;
  /** Opens the maze in the address, and says whether there was one. */
  readonly openLink: () => Promise<boolean>;
}

export function isEmbedded(): boolean {
  return new URLSearchParams(location.hash.slice(1)).has('embed');
}

export function downloadAction(session: Session, notices: Notices): Notice['action'] {
  const run = async (): Promise<void> => {
    const saved = session.snapshot();
    download(`${await encodeSaved(saved)}\n`, saved.name, 'mazestack');
  };
  return { name: 'Download the file', run: () => notices.attempt(run) };
}

export function createSharing(session: Session, notices: Notices): Sharing {
  const shown = signal<Links | null>(null);

  const share = async (): Promise<void> => {
    const saved = session.snapshot();
    const payload = await encodeLink(saved);
    const [page, embed] = ['', 'embed&'].map((flag) => `${location.origin}${location.pathname}#${flag}maze=${payload}`);
    if (page.length > MOST_LINK_LENGTH) {
      const reason = `A link to this maze would have ${formatNumber(page.length)} characters, too many to travel safely. Send the file.`;
      return notices.warn(reason, downloadAction(session, notices));
    }
    const show = (): void => void (shown.value = { name: saved.name, page, embed });
    await copyText(page).then(
      () => notices.tell('Link copied. It opens this maze at this step.', { name: 'Embed…', run: show }),
      show,
    );
  };

  return {
    shown,
    share: () => notices.attempt(share),
    async openLink() {
      const payload = new URLSearchParams(location.hash.slice(1)).get('maze');
      if (payload === null) return false;
      // Left in the address, the link would come back on a reload in place of the edits made since.
      if (!isEmbedded()) history.replaceState(null, '', location.pathname + location.search);
      session.open(await decodeLink(payload));
      return true;
    },
  };
}
