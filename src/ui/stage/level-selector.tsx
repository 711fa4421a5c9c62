import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { clamp, type Maze } from '../../maze/maze.ts';
import type { Display } from '../../state/display.ts';

interface Props {
  readonly maze: ReadonlySignal<Maze>;
  readonly display: Display;
  readonly frontierCounts: ReadonlySignal<ReadonlyMap<number, number>>;
}

const MOST_BUTTONS = 5;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

export function LevelSelector({ maze, display, frontierCounts }: Props): JSX.Element | null {
  const levels = useComputed(() => maze.value.levels).value;
  if (levels === 1) return null;
  const active = display.view.value.level;
  const shown = Math.min(levels, MOST_BUTTONS);
  const top = clamp(active + 2, shown - 1, levels - 1);
  return (
    <div class="levels cluster" role="group" aria-label="Levels">
      <span class="caption" aria-hidden="true">
        Level
      </span>
      {Array.from({ length: shown }, (_, i) => top - i).map((level) => {
        const waiting = frontierCounts.value.get(level);
        return (
          <button
            key={level}
            type="button"
            class="button"
            aria-pressed={level === active}
            title={waiting ? `${waiting} on the frontier` : undefined}
            onClick={() => display.setView({ level })}
          >
            <span class="unseen">Level </span>
            {level}
            {waiting && (
              <span class="badge" aria-hidden="true">
                {COMPACT.format(waiting)}
              </span>
            )}
          </button>
        );
      })}
      {levels > shown && (
        <input
          type="range"
          aria-label="Active level"
          min={0}
          max={levels - 1}
          value={active}
          onInput={({ currentTarget }) => display.setView({ level: currentTarget.valueAsNumber })}
        />
      )}
    </div>
  );
}
