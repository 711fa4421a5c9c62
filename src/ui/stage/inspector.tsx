import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { cellAt, indexOf, NO_CELL, WALL } from '../../maze/maze.ts';
import { formatCell, formatNumber } from '../../maze/words.ts';
import { arrivalAt, openedStep } from '../../search/arrival.ts';
import { stepsPerCell, takeStep } from '../../search/steps.ts';
import type { Display } from '../../state/display.ts';
import type { Playback } from '../../state/playback.ts';
import type { Searches } from '../../state/searches.ts';
import { Button } from '../parts/button.tsx';

interface Props {
  readonly searches: Searches;
  readonly playback: Playback;
  readonly display: Display;
}

/** One cell's history over the whole search. Its route from the start is drawn in the scene. */
export function Inspector({ searches, playback, display }: Props): JSX.Element | null {
  const cell = display.inspected.value;
  const trace = cell && searches.main.value?.trace;
  if (!trace) return null;
  const index = indexOf(trace.maze, cell);
  const arrival = arrivalAt(trace, index, Infinity);
  const when = (verb: string, step: number): JSX.Element => (
    <dd>
      {step === 0 ? 'at the beginning' : `at step ${formatNumber(Math.ceil(step / stepsPerCell(trace)))}`}
      <button type="button" class="link" aria-label={`Go to when it was ${verb}`} onClick={() => playback.seek(step)}>
        Go to
      </button>
    </dd>
  );
  return (
    <section class="inspector card" aria-label="Inspected cell">
      <h2>Cell {formatCell(cell)}</h2>
      {arrival ? (
        <dl>
          <dt>{trace.algorithm.ranking ? 'Cost' : 'Mark'}</dt>
          <dd>{formatNumber(trace.algorithm.ranking ? arrival.cost : trace.markOf(index))}</dd>
          <dt>Parent</dt>
          <dd>
            {arrival.parent === NO_CELL ? (
              'none'
            ) : (
              <button type="button" class="link" onClick={() => display.inspect(cellAt(trace.maze, arrival.parent))}>
                {formatCell(cellAt(trace.maze, arrival.parent))}
              </button>
            )}
          </dd>
          <dt>Queued</dt>
          {when('queued', openedStep(trace, index))}
          <dt>Taken</dt>
          {trace.isClosed(index, trace.closedCount) ? (
            when('taken', takeStep(trace, trace.closeRank[index]))
          ) : (
            <dd>never</dd>
          )}
        </dl>
      ) : (
        <p>{trace.maze.cells[index] === WALL ? 'A wall.' : 'The search does not reach it.'}</p>
      )}
      <Button label="Stop inspecting" icon={X} look="icon" className="close" onClick={() => display.inspect(null)} />
    </section>
  );
}
