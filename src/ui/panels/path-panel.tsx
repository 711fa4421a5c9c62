import { CircleCheck, CircleX, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { cellAt, cellsAt } from '../../maze/maze.ts';
import { formatCell, plural } from '../../maze/words.ts';
import { formatCount } from '../../search/count-paths.ts';
import type { Analysis } from '../../state/analysis.ts';
import type { Answer } from '../../state/answer.ts';
import type { Display } from '../../state/display.ts';
import type { Playback } from '../../state/playback.ts';
import type { Run, Searches } from '../../state/searches.ts';
import type { Tools } from '../../state/tools.ts';
import { Button } from '../parts/button.tsx';
import { Checkbox } from '../parts/checkbox.tsx';
import { LongList } from '../parts/long-list.tsx';
import { CellButton } from './cell-button.tsx';

interface Props {
  readonly searches: Searches;
  readonly playback: Playback;
  readonly display: Display;
  readonly tools: Tools;
  readonly analysis: Analysis;
  readonly answer: Answer;
}

const MOST_DIGITS = 150;
const MOST_WALLS_NAMED = 12;

export function PathPanel({ searches, playback, display, tools, analysis, answer }: Props): JSX.Element {
  const run = searches.main.value;
  return (
    <>
      <Check answer={answer} tools={tools} playback={playback} />
      {/* Someone who is drawing a path should not have the answer right below. */}
      {tools.tool.value !== 'path' &&
        run?.result &&
        (run.result.outcome.path ? (
          <Found run={run} analysis={analysis} display={display} />
        ) : (
          <CutOff run={run} analysis={analysis} />
        ))}
    </>
  );
}

function Check({ answer, tools: { tool }, playback }: Pick<Props, 'answer' | 'tools' | 'playback'>): JSX.Element {
  const { result, error } = answer.verdict.value;
  const isDrawing = tool.value === 'path';
  const isUnfinished = isDrawing && result?.fault?.kind === 'wrong-end';
  // A verdict is drawn beside the right answer, which would give the game away while someone is still drawing.
  useEffect(() => {
    if (result && !isUnfinished) playback.finish();
  }, [result]);
  useEffect(
    () => () => {
      if (tool.peek() === 'path') tool.value = 'wall';
    },
    [],
  );
  const toggleDrawing = (): void => {
    tool.value = isDrawing ? 'wall' : 'path';
    if (!isDrawing) playback.seek(0);
  };
  const Icon = result?.correct ? CircleCheck : CircleX;
  return (
    <section>
      <div class="row">
        <h2>Check my path</h2>
        <Button
          label="Draw"
          hint="Click cell after cell; click an earlier one to go back"
          icon={Pencil}
          look="outlined"
          pressed={isDrawing}
          onClick={toggleDrawing}
        />
        <Button
          label="Reset"
          look="outlined"
          disabled={answer.text.value === ''}
          onClick={() => (answer.text.value = '')}
        />
      </div>
      <textarea
        aria-label="Your path"
        rows={3}
        spellcheck={false}
        placeholder="(0,0,1) (0,0,2) …  or  EESSA  or  no path"
        value={answer.text.value}
        onInput={({ currentTarget }) => (answer.text.value = currentTarget.value)}
      />
      <div aria-live="polite">
        {error && <p class="verdict wrong">{error}</p>}
        {isUnfinished && <p class="hint">{plural(result.fault.step, 'move')} so far. Go on to the end.</p>}
        {result && !isUnfinished && (
          <p class={`verdict ${result.correct ? 'right' : 'wrong'}`}>
            <Icon size={18} aria-hidden="true" />
            <span>
              {result.message} {result.hint}
            </span>
          </p>
        )}
      </div>
    </section>
  );
}

function Found({
  run: { trace, result },
  analysis,
  display,
}: { run: Run } & Pick<Props, 'analysis' | 'display'>): JSX.Element {
  const path = result!.outcome.path!;
  const { result: count, error } = analysis.pathCount.value;
  return (
    <>
      <section>
        <h2>All shortest paths</h2>
        <p class="count">
          {count ? (
            <>
              <strong>{formatCount(count, MOST_DIGITS)}</strong> {count.exact === 1n ? 'path has' : 'paths have'} the
              fewest moves.
            </>
          ) : (
            (error ?? 'Counting…')
          )}
        </p>
        <Checkbox
          label="Shade every cell on one"
          checked={analysis.shadesPaths.value}
          onChange={(value) => (analysis.shadesPaths.value = value)}
        />
      </section>
      <section class="queue">
        <h2>
          The path found <small>(level,row,col)</small>
        </h2>
        <LongList
          label="Cells of the path"
          length={path.length}
          row={(place) => (
            <CellButton cell={cellAt(trace.maze, path[place])} display={display}>
              <span>{place === 0 ? 'start' : `move ${place}`}</span>
            </CellButton>
          )}
        />
      </section>
    </>
  );
}

function CutOff({ run, analysis }: { run: Run; analysis: Analysis }): JSX.Element {
  const { result, error } = analysis.noPath.value;
  const named = result && cellsAt(run.trace.maze, result.walls.subarray(0, MOST_WALLS_NAMED)).map(formatCell).join(' ');
  return (
    <section>
      <h2>Why there is no path</h2>
      {result ? (
        <p>
          The start’s region has {plural(result.startCells, 'cell')} and the end’s has {plural(result.endCells, 'cell')}
          . Joining them takes at least {plural(result.walls.length, 'wall')}: {named}
          {result.walls.length > MOST_WALLS_NAMED ? ' …' : '.'}
        </p>
      ) : (
        <p>{error ?? 'Working it out…'}</p>
      )}
    </section>
  );
}
