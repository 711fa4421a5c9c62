import type { ComponentChildren, JSX } from 'preact';
import type { Page } from './page.ts';
import { RideButton } from './stage/ride-strip.tsx';
import { Result } from './result.tsx';
import { Transport } from './transport.tsx';

/** The result and the timeline. Both would give an exercise away. */
export function Footer({ page, children }: { page: Page; children?: ComponentChildren }): JSX.Element | null {
  const { searches, store, ride, playback, isConcealed } = page;
  if (isConcealed.value) return null;
  return (
    <footer>
      <div class="result">
        <Result searches={searches} store={store} />
        <RideButton ride={ride} />
        {children}
      </div>
      <Transport {...{ store, playback, searches }} />
    </footer>
  );
}
