import { useComputed } from '@preact/signals';
import { Table } from 'lucide-preact';
import type { JSX } from 'preact';
import { cellAt, indexOf } from '../../maze/maze.ts';
import { DIRECTIONS } from '../../maze/moves.ts';
import { formatNumber } from '../../maze/words.ts';
import { narrate } from '../../search/explain/narrate.ts';
import { stepTable } from '../../search/explain/step-table.ts';
import { labelAt, queueOf, snapshotAt } from '../../search/trace/snapshot.ts';
import { previousStop } from '../../search/trace/steps.ts';
import { setSearch } from '../../state/actions.ts';
import type { AppState } from '../../state/app-state.ts';
import { download } from '../browser.ts';
import { Button } from '../components/button.tsx';
import { Checkbox } from '../components/checkbox.tsx';
import { LongList } from '../components/long-list.tsx';
import { CellButton } from './cell-button.tsx';

type Props = Pick<AppState, 'store' | 'attention' | 'searches' | 'playback' | 'notices'>;

/** Sorting a longer priority queue for every frame would slow the playback. */
const MAX_SORTED_WHILE_PLAYING = 3_000;

export function StepsPanel({ store, attention, searches, playback, notices }: Props): JSX.Element {
  const { order, flood } = store.current.search.value;
  const letters = order.split('').filter((letter) => store.current.maze.value.levels > 1 || !'AB'.includes(letter));
  const moveEarlier = (letter: string, place: number): void => {
    const other = letters.at(place - 1)!;
    const swapped = order.replace(/./g, (each) => (each === letter ? other : each === other ? letter : each));
    store.dispatch(setSearch({ order: swapped }));
  };
  const run = searches.main.value;
  return (
    <>
      <Code store={store} playback={playback} />
      <Queue playback={playback} store={store} attention={attention} />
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
          onChange={(value) => store.dispatch(setSearch({ flood: value }))}
        />
        <Button
          label="Step table"
          hint="Download every step as CSV"
          icon={Table}
          look="outlined"
          disabled={!run?.result}
          onClick={() =>
            notices.attempt(() => download(stepTable(run!.trace), `${store.document.peek().name} steps`, 'csv'))
          }
        />
      </div>
    </>
  );
}

function Code({ store, playback }: Pick<Props, 'store' | 'playback'>): JSX.Element | null {
  const [snapshot] = playback.snapshots.value;
  if (!snapshot) return null;
  const isPlaying = playback.isPlaying.value;
  const { part, sentence } = narrate(snapshot, store.current.stepSize.value);
  return (
    <>
      <ol class="code" aria-label={`${snapshot.trace.algorithm.name} in pseudocode`}>
        {snapshot.trace.algorithm.code.map(([text, linePart]) => (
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

function Queue({ store, attention, playback }: Pick<Props, 'store' | 'attention' | 'playback'>): JSX.Element | null {
  const state = useComputed(() => {
    const [snapshot] = playback.snapshots.value;
    if (!snapshot) return null;
    const { trace, step, opened, closed } = snapshot;
    const isTooLong = trace.algorithm.ranking && playback.isPlaying.value && opened - closed > MAX_SORTED_WHILE_PLAYING;
    const before = snapshotAt(trace, previousStop(trace, step, store.current.stepSize.value));
    return { snapshot, before, queue: isTooLong ? null : queueOf(snapshot) };
  }).value;
  if (!state) return null;
  const {
    snapshot: { trace, step, opened, closed },
    before,
    queue,
  } = state;
  const pointed = attention.pointed.spot.value?.cell;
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
          <CellButton cell={cellAt(trace.maze, trace.closed[closed - 1])} store={store} attention={attention}>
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
            <CellButton cell={cellAt(trace.maze, queue[place])} store={store} attention={attention}>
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
