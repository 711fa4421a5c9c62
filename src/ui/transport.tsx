import { useComputed } from '@preact/signals';
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { formatNumber } from '../maze/words.ts';
import { snapshotAt } from '../search/trace/snapshot.ts';
import { searchSteps, stepsPerCell } from '../search/trace/steps.ts';
import { setStepSize } from '../state/actions.ts';
import type { AppState } from '../state/app-state.ts';
import type { Playback } from '../state/playback.ts';
import { Button } from './components/button.tsx';
import { Select } from './components/select.tsx';

type Props = Pick<AppState, 'store' | 'playback' | 'searches'>;

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4].map((speed) => [speed, `${speed}×`] as const);
const STEP_SIZES = [
  ['test', 'By neighbour'],
  ['cell', 'By cell'],
  ['wave', 'By wave'],
] as const;
const NOTCHES = 1000;
const CHART_POINTS = 120;

export function Transport({ store, playback, searches }: Props): JSX.Element {
  const { isPlaying, speed } = playback;
  return (
    <div class="transport">
      <div class="keys" role="group" aria-label="Transport">
        <Button label="Restart" hint="Restart (Home)" icon={SkipBack} look="icon" onClick={playback.restart} />
        <Button label="Step back" hint="Step back (←)" icon={ChevronLeft} look="icon" onClick={playback.back} />
        <Button
          label={isPlaying.value ? 'Pause' : 'Play'}
          hint="Play or pause (Space)"
          icon={isPlaying.value ? Pause : Play}
          look="icon"
          className="play"
          onClick={playback.toggle}
        />
        <Button
          label="Step forward"
          hint="Step forward (→)"
          icon={ChevronRight}
          look="icon"
          onClick={playback.forward}
        />
        <Button
          label="Jump to the end"
          hint="Jump to the end (End)"
          icon={SkipForward}
          look="icon"
          onClick={playback.finish}
        />
      </div>
      <div class="timeline">
        <FrontierChart playback={playback} searches={searches} />
        <Scrubber playback={playback} />
      </div>
      <Select
        label="Step size"
        hidesLabel
        value={store.current.stepSize.value}
        choices={STEP_SIZES}
        onChange={(size) => store.dispatch(setStepSize(size))}
      />
      <Select
        label="Speed"
        hidesLabel
        value={speed.value}
        choices={SPEEDS}
        onChange={(value) => (speed.value = value)}
      />
    </div>
  );
}

function Scrubber({ playback }: { playback: Playback }): JSX.Element {
  const [snapshot] = playback.snapshots.value;
  const progress = playback.progress.value;
  // A screen reader would read out a value that changed with every frame.
  const spoken =
    playback.isPlaying.value || !snapshot
      ? 'playing'
      : `${formatNumber(snapshot.closed)} of ${formatNumber(snapshot.trace.closedCount)} cells taken`;
  return (
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext={spoken}
      min={0}
      max={NOTCHES}
      value={Math.round(progress * NOTCHES)}
      style={{ '--progress': progress }}
      onInput={({ currentTarget }) => playback.scrub(currentTarget.valueAsNumber / NOTCHES)}
    />
  );
}

/** The frontier's size along the timeline, for each search. */
function FrontierChart({ playback, searches }: Omit<Props, 'store'>): JSX.Element {
  const sizes = useComputed(() =>
    searches.runs.value.map(({ trace, result }) =>
      Array.from({ length: result ? CHART_POINTS + 1 : 0 }, (_, i) => {
        const step = Math.round((i / CHART_POINTS) * playback.searchEnd.value.step);
        if (step > searchSteps(trace)) return 0;
        // Between two cells, or a corridor's frontier would flicker between 0 and 1.
        const { opened, closed } = snapshotAt(trace, step - (step % stepsPerCell(trace)));
        return opened - closed;
      }),
    ),
  ).value;
  const peak = Math.max(1, ...sizes.flat());
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${CHART_POINTS / (playback.searchEnd.value.progress || 1)} ${peak}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={`Frontier size over time, up to about ${formatNumber(peak)}`}
    >
      {sizes.map((series, place) => (
        <path key={place} d={`M0 ${peak}${series.map((size, i) => `L${i} ${peak - size}`).join('')}V${peak}`} />
      ))}
    </svg>
  );
}
