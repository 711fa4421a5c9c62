import { Copy, Hammer } from 'lucide-preact';
import type { JSX } from 'preact';
import { removeBarriers } from '../edit/edge-changes.ts';
import { pathPieces } from '../formats/answers/write-path.ts';
import { formatNumber, plural } from '../maze/words.ts';
import { editMaze } from '../state/actions.ts';
import type { AppState } from '../state/app-state.ts';
import { copyText } from './browser.ts';
import { Button } from './components/button.tsx';

/** A longer path would stall the page, and is written out in a worker. */
const MAX_CELLS_WRITTEN_HERE = 50_000;

function formatMilliseconds(milliseconds: number): string {
  return milliseconds < 0.1 ? '<0.1 ms' : `${formatNumber(Number(milliseconds.toPrecision(2)))} ms`;
}

export function Result({ searches, store }: Pick<AppState, 'searches' | 'store'>): JSX.Element {
  const run = searches.main.value;
  const result = run?.result;
  return (
    <>
      {/* Busy during a stroke, so that only the last of its many results is announced. */}
      <p
        role="status"
        class={`headline ${result ? '' : 'pending'}`}
        aria-busy={(run && !result) || store.isDrafting.value}
      >
        {result?.headline ?? (run ? 'Searching…' : 'The search stopped')}
      </p>
      {result && (
        <p class="details">
          {store.current.endsNote.value && <span class="comparison">{store.current.endsNote.value} </span>}
          {result.comparison && <span class="comparison">{result.comparison} </span>}
          {plural(result.outcome.visited, 'cell')} visited
          {!searches.replay.value && ` in ${formatMilliseconds(result.milliseconds)}`}
        </p>
      )}
    </>
  );
}

type ActionProps = Pick<AppState, 'store' | 'searches' | 'analysis' | 'notices' | 'runTask'>;

/** Copies the path or, where there is none, opens the fewest walls that make one. */
export function ResultAction({ searches, store, analysis, notices, runTask }: ActionProps): JSX.Element | null {
  const run = searches.main.value;
  const barriers = analysis.noPath.value.result;
  const path = run?.result?.outcome.path;
  if (searches.replay.value) {
    return (
      <Button
        label="Show ours"
        hint="Go back to the built-in search"
        look="outlined"
        onClick={() => searches.showReplay(null)}
      />
    );
  }
  if (barriers) {
    const { walls, edges } = barriers;
    const open = (): void => store.dispatch(editMaze((maze) => removeBarriers(maze, walls, edges)));
    return (
      <Button
        label={`Open ${plural(walls.length + edges.length, 'wall')}`}
        hint="The fewest walls that would join the start and the end"
        icon={Hammer}
        look="outlined"
        onClick={open}
      />
    );
  }
  if (!path) return null;
  const copy = async (): Promise<void> => {
    const { levels, rows, cols } = run.trace.maze;
    const size = { levels, rows, cols };
    const isLong = path.length > MAX_CELLS_WRITTEN_HERE;
    await copyText(
      isLong
        ? runTask('pathText', [size, path], new AbortController().signal)
        : [...pathPieces(size, path, '()', ', ')].join(''),
    );
    notices.tell(`Copied the path’s ${plural(path.length, 'cell')}, as (level,row,col).`);
  };
  return <Button label="Copy path" icon={Copy} look="adaptive" onClick={() => notices.attempt(copy)} />;
}
