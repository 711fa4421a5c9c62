import { effect } from '@preact/signals';
import type { Playback } from '../state/playback.ts';

/** A tab that was hidden picks up where it was, and does not leap ahead. */
const LONGEST_TICK_SECONDS = 0.25;

/** Drives the playback from the display's frames, and only while it is playing. */
export function runClock(playback: Playback): void {
  effect(() => {
    if (!playback.isPlaying.value) return undefined;
    let last: number | null = null;
    let request = requestAnimationFrame(function tick(now) {
      request = requestAnimationFrame(tick);
      playback.tick(Math.min(LONGEST_TICK_SECONDS, (now - (last ?? now)) / 1000));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  });
}
