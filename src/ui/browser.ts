import { type ReadonlySignal, signal } from '@preact/signals';
import { MazeError } from '../maze/error.ts';

export const DARK_THEME = '(prefers-color-scheme: dark)';

export function watchMedia(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

export function download(content: Blob | string, name: string, extension: string): void {
  const href = URL.createObjectURL(new Blob([content]));
  const safeName = name.replace(/[\p{Cc}<>:"/\\|?*]+/gu, ' ').trim() || 'maze';
  Object.assign(document.createElement('a'), { href, download: `${safeName}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch (cause) {
    throw new MazeError('The browser did not allow copying to the clipboard.', { cause });
  }
}

/** A small memory that the page can do without: where storage is blocked, it reads as null. */
export function memo(
  area: 'localStorage' | 'sessionStorage',
  name: string,
): { get(): string | null; set(value: string): void } {
  const tryWith = <Result>(use: (storage: Storage, key: string) => Result): Result | null => {
    try {
      return use(window[area], `mazestack.${name}`);
    } catch {
      return null;
    }
  };
  return {
    get: () => tryWith((storage, key) => storage.getItem(key)),
    set: (value) => void tryWith((storage, key) => storage.setItem(key, value)),
  };
}
