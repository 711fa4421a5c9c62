import { type ReadonlySignal, signal } from '@preact/signals';
import { messageOf } from '../maze/error.ts';

export interface Notice {
  readonly tone: 'info' | 'error' | 'busy';
  readonly text: string;
  readonly action?: { readonly name: string; readonly run: () => void };
}

export interface Notices {
  readonly current: ReadonlySignal<Notice | null>;
  readonly tell: (text: string, action?: Notice['action']) => void;
  readonly warn: (error: unknown, action?: Notice['action']) => void;
  readonly dismiss: () => void;
  /** Runs an action and shows its error, if it throws one. */
  readonly attempt: (action: () => unknown) => void;
  /** The same for long work, which gets a progress bar and can be cancelled. Starting more of it cancels the last. */
  readonly work: (title: string, job: (signal: AbortSignal) => Promise<void>) => Promise<void>;
  readonly cancelWork: () => void;
}

/** Work that ends sooner than this is better shown by its result alone. */
const QUIET_MILLISECONDS = 250;

export function createNotices(): Notices {
  const current = signal<Notice | null>(null);
  let working: AbortController | null = null;
  const warn: Notices['warn'] = (error, action) => {
    current.value = { tone: 'error', text: messageOf(error), action };
  };

  return {
    current,
    warn,
    tell: (text, action) => (current.value = { tone: 'info', text, action }),
    dismiss: () => (current.value = null),
    attempt: (action) => void new Promise((resolve) => resolve(action())).catch(warn),
    cancelWork: () => working?.abort(),
    async work(title, job) {
      working?.abort();
      const controller = (working = new AbortController());
      const busy: Notice = { tone: 'busy', text: title, action: { name: 'Cancel', run: () => controller.abort() } };
      current.value = null;
      const timer = setTimeout(() => (current.value ??= busy), QUIET_MILLISECONDS);
      try {
        await job(controller.signal);
      } catch (error) {
        if (!controller.signal.aborted) warn(error);
      } finally {
        clearTimeout(timer);
        if (current.peek() === busy) current.value = null;
      }
    },
  };
}
