import { effect, type ReadonlySignal } from '@preact/signals';

/** A tab that was hidden picks up where it was, and does not leap ahead. */
const LONGEST_TICK_SECONDS = 0.25;

/** Calls `advance` with each of the display's frames, and only while something is running. Returns its stop. */
export function runClock(isRunning: ReadonlySignal<boolean>, advance: (seconds: number) => void): () => void {
  return effect(() => {
    if (!isRunning.value) return undefined;
    let last: number | null = null;
    let request = requestAnimationFrame(function tick(now) {
      request = requestAnimationFrame(tick);
      advance(Math.min(LONGEST_TICK_SECONDS, (now - (last ?? now)) / 1000));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  });
}
