import { useComputed } from '@preact/signals';
import { Table } from 'lucide-preact';
import type { JSX } from 'preact';
import { cellAt, indexOf } from '../../maze/maze.ts';
import { DIRECTIONS } from '../../maze/moves.ts';
import { formatNumber } from '../../maze/words.ts';
import { labelAt, momentAt, queueOf } from '../../search/moment.ts';
import { narrate } from '../../search/narrate.ts';
import { previousStop } from '../../search/steps.ts';
import { stepTable } from '../../search/step-table.ts';
import type { Display } from '../../state/display.ts';
import type { Editor } from '../../state/editor.ts';
import type { Notices } from '../../state/notices.ts';
import type { Playback } from '../../state/playback.ts';
import type { Searches } from '../../state/searches.ts';
import { download } from '../browser.ts';
import { Button } from '../parts/button.tsx';
import { Checkbox } from '../parts/checkbox.tsx';
import { LongList } from '../parts/long-list.tsx';
import { CellButton } from './cell-button.tsx';

interface Props {
  readonly editor: Editor;
  readonly searches: Searches;
  readonly playback: Playback;
  readonly display: Display;
  readonly notices: Notices;
}

/** Sorting a longer priority queue for every frame would slow the playback. */
const MOST_SORTED_WHILE_PLAYING = 3_000;

export function StepsPanel({ editor, searches, playback, display, notices }: Props): JSX.Element {
  const { order, flood } = searches.options.value;
  const letters = order.split('').filter((letter) => editor.settled.value.levels > 1 || !'AB'.includes(letter));
  const moveEarlier = (letter: string, place: number): void => {
    const other = letters.at(place - 1)!;
    searches.setOptions({
      order: order.replace(/./g, (each) => (each === letter ? other : each === other ? letter : each)),
    });
  };
  const run = searches.main.value;
  return (
    <>
      <Code playback={playback} />
      <Queue playback={playback} display={display} />
      <div class="order" role="group" aria-label="Neighbour order">
        <span title="Click a letter to move it earlier">Neighbour order</span>
        {letters.map((letter, place) => (
          <button
            key={letter}
            type="button"
            class="button outlined"
            title={`Try ${DIRECTIONS[letter].name} earlier`}
            aria-label={`${letter}: try ${DIRECTIONS[letter].name} earlier`}
            onClick={() => moveEarlier(letter, place)}
          >
            {letter}
          </button>
        ))}
      </div>
      <div class="row">
        <Checkbox
          label="Flood past the end"
          checked={flood}
          onChange={(value) => searches.setOptions({ flood: value })}
        />
        <Button
          label="Step table"
          hint="Download every step as CSV"
          icon={Table}
          look="outlined"
          disabled={!run?.result}
          onClick={() =>
            notices.attempt(() => download(stepTable(run!.trace), `${editor.label.peek().name} steps`, 'csv'))
          }
        />
      </div>
    </>
  );
}

function Code({ playback }: { playback: Playback }): JSX.Element | null {
  const [moment] = playback.moments.value;
  if (!moment) return null;
  const isPlaying = playback.isPlaying.value;
  const { part, sentence } = narrate(moment, playback.stepSize.value);
  return (
    <>
      <ol class="code" aria-label={`${moment.trace.algorithm.name} in pseudocode`}>
        {moment.trace.algorithm.code.map(([text, linePart]) => (
          <li key={text} aria-current={linePart === part ? 'step' : undefined}>
            {text}
          </li>
        ))}
      </ol>
      <p class="sentence" aria-live={isPlaying ? 'off' : 'polite'}>
        {sentence}
      </p>
    </>
  );
}

function Queue({ playback, display }: Pick<Props, 'playback' | 'display'>): JSX.Element | null {
  const state = useComputed(() => {
    const [moment] = playback.moments.value;
    if (!moment) return null;
    const { trace, step, opened, closed } = moment;
    const isTooLong =
      trace.algorithm.ranking && playback.isPlaying.value && opened - closed > MOST_SORTED_WHILE_PLAYING;
    const before = momentAt(trace, previousStop(trace, step, playback.stepSize.value));
    return { moment, before, queue: isTooLong ? null : queueOf(moment) };
  }).value;
  if (!state) return null;
  const {
    moment: { trace, step, opened, closed },
    before,
    queue,
  } = state;
  const pointed = display.pointed.value;
  const taken = closed - before.closed;
  return (
    <section class="queue">
      <div class="row">
        <h2>
          <span class="sentence-case">{trace.algorithm.frontier}</span>{' '}
          <small>
            {formatNumber(opened - closed)} waiting at step {formatNumber(closed)}
          </small>
        </h2>
      </div>
      <div class="taken">
        {closed > 0 && (
          <CellButton cell={cellAt(trace.maze, trace.closed[closed - 1])} display={display}>
            <span>
              {taken > 0 ? 'just taken' : 'last taken'}
              {taken > 1 && `, after ${formatNumber(taken - 1)} more`}
            </span>
          </CellButton>
        )}
      </div>
      {queue ? (
        <LongList
          label="Waiting cells, next first"
          length={queue.length}
          reveal={pointed ? queue.indexOf(indexOf(trace.maze, pointed)) : -1}
          row={(place) => (
            <CellButton cell={cellAt(trace.maze, queue[place])} display={display}>
              <span>{labelAt(trace, queue[place], step)}</span>
              {!trace.isOpened(queue[place], before.opened) && <em class="badge">new</em>}
            </CellButton>
          )}
        />
      ) : (
        <p class="long-list hint">Pause to list them in order.</p>
      )}
    </section>
  );
}
