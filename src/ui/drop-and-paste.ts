import type { Opening } from '../state/opening.ts';
import { isTyping } from './keyboard.ts';

export function acceptDropAndPaste(opening: Opening): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData('text/plain');
    const files = [...(data?.files ?? [])];
    if (files.length === 0 && isTyping(event.target)) return;
    event.preventDefault();
    // A spreadsheet copies its cells as text and as a picture of them. A file manager adds only the file's name.
    const prefersText =
      text &&
      (files.length === 0 || (/[\t\n]/.test(text.trim()) && event.type === 'paste' && files[0].type === 'image/png'));
    if (prefersText) opening.openText(text);
    else if (files.length > 0) void opening.openFiles(files);
  };
  const showTarget = (isShown: boolean): boolean => document.body.classList.toggle('dropping', isShown);

  addEventListener('paste', (event) => take(event, event.clipboardData));
  addEventListener('dragover', (event) => {
    if (!isTyping(event.target) || event.dataTransfer?.types.includes('Files')) event.preventDefault();
    showTarget(event.defaultPrevented);
  });
  addEventListener('dragleave', ({ relatedTarget }) => !relatedTarget && showTarget(false));
  addEventListener('drop', (event) => {
    showTarget(false);
    take(event, event.dataTransfer);
  });
}
