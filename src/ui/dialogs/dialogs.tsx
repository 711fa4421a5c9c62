import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  ExportDialog,
  HelpDialog,
  MyMazesDialog,
  NewDialog,
  PasteDialog,
  ResizeDialog,
  ReadingDialog,
  SetDialog,
  ShareDialog,
} from '../lazy-parts.ts';
import type { AppPage } from '../page.ts';

/** Outlives its dialog, so that a text that is refused can be mended. */
const pasted = signal('');

/** Whichever dialog is open. A question about a file comes before any other. */
export function Dialogs(app: AppPage): JSX.Element | null {
  const { dialog, opening, store, notices, jobs, playback, runTask, mazes, autosave } = app;
  const question = opening.question.value;
  if (question)
    return <ReadingDialog key={question} question={question} onClose={() => (opening.question.value = null)} />;
  const onClose = (): void => void (dialog.value = null);
  const scene = app.cover.value ? null : app.scene.value;
  const exporting = { store, playback, notices, jobs, runTask, onClose, scene, searches: app.searches };
  return (
    dialog.value &&
    {
      new: <NewDialog creation={app.creation} onClose={onClose} />,
      set: <SetDialog {...{ runTask, jobs, onClose }} />,
      export: <ExportDialog {...exporting} />,
      print: <ExportDialog {...exporting} firstExtension="html" />,
      share: <ShareDialog {...{ store, playback, onClose }} />,
      mazes: <MyMazesDialog {...{ mazes, autosave, notices, onClose }} onOpen={opening.openSaved} />,
      paste: <PasteDialog text={pasted} onOpen={(text) => void opening.openText(text)} onClose={onClose} />,
      resize: <ResizeDialog store={store} onClose={onClose} />,
      help: <HelpDialog keyboard={app.keyboard} onClose={onClose} />,
    }[dialog.value]
  );
}
