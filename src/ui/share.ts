import { isExercise, toShared } from '../state/document.ts';
import { linksTo } from '../storage/links.ts';
import { copyText, downloadMazes } from './browser.ts';
import type { AppPage } from './page.ts';

/** Copies a link to the maze at this step. Where the clipboard is refused, the link is shown in a dialog. */
export async function share({
  store,
  playback,
  notices,
  dialog,
}: Pick<AppPage, 'store' | 'playback' | 'notices' | 'dialog'>): Promise<void> {
  const saved = toShared(store.document.peek(), playback.step.peek());
  const link = linksTo(saved).then(({ page }) => page);
  const [made, copied] = await Promise.allSettled([link, copyText(link)]);
  const show = (): void => void (dialog.value = 'share');
  if (made.status === 'rejected') {
    notices.warn(made.reason, { name: 'Download the file', run: () => void downloadMazes([saved]) });
  } else if (copied.status === 'rejected') show();
  else
    notices.tell(
      `Link copied. It opens this ${isExercise(saved.setup.activity ?? null) ? 'exercise, with the answer hidden' : 'maze at this step'}.`,
      { name: 'Embed…', run: show },
    );
}
