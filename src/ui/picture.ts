import { computed, type ReadonlySignal } from '@preact/signals';
import { cellsAt, clampCell, indexOf, NO_CELL, type Triple } from '../maze/maze.ts';
import { routeAt } from '../search/arrival.ts';
import type { Analysis } from '../state/analysis.ts';
import type { Answer } from '../state/answer.ts';
import type { Display } from '../state/display.ts';
import type { Editor } from '../state/editor.ts';
import { currentCell } from '../state/levels.ts';
import type { Playback } from '../state/playback.ts';
import { DARK, LIGHT } from '../view/palette.ts';
import type { Picture } from '../view/picture.ts';
import { DARK_THEME, watchMedia } from './browser.ts';

interface Sources {
  readonly editor: Editor;
  readonly playback: Playback;
  readonly display: Display;
  readonly analysis: Analysis;
  readonly answer: Answer;
}

/** Gathers what the scene and the plan show. */
export function createPicture({ editor, playback, display, analysis, answer }: Sources): ReadonlySignal<Picture> {
  const isDark = watchMedia(DARK_THEME);
  const fault = computed(() => answer.verdict.value.result?.fault ?? null);

  const answerRoute = computed(() => {
    const cells = answer.cells.value?.slice(0, (fault.value?.step ?? Infinity) + 1);
    return cells?.length ? cells.map((cell) => nearMaze(editor, cell)) : null;
  });
  // A route is found again only when it may have changed, as it can be long.
  const inspectedStep = computed(() => {
    const [moment] = playback.moments.value;
    const cell = display.inspected.value;
    if (!moment || !cell) return null;
    const { trace, opened, closed, step } = moment;
    const index = indexOf(trace.maze, cell);
    if (!trace.isOpened(index, opened)) return null;
    return trace.algorithm.ranking && !trace.isClosed(index, closed) ? step : Infinity;
  });
  const trace = computed(() => playback.moments.value[0]?.trace);
  const inspectedRoute = computed(() => {
    if (inspectedStep.value === null) return null;
    const { maze } = trace.value;
    return cellsAt(maze, routeAt(trace.value, indexOf(maze, display.inspected.value!), inspectedStep.value));
  });

  return computed(() => {
    const maze = editor.maze.value;
    const moments = playback.moments.value;
    const isStill = !playback.isPlaying.value && !playback.isAtEnd.value && moments[0]?.trace.outcome;
    const ringed = display.inspected.value;
    return {
      maze,
      moments,
      view: display.view.value,
      palette: isDark.value ? DARK : LIGHT,
      shades: analysis.shades.value,
      pointed: display.pointed.value ? indexOf(maze, display.pointed.value) : NO_CELL,
      current: ringed ? indexOf(maze, ringed) : isStill ? currentCell(moments[0]) : NO_CELL,
      route: inspectedRoute.value ?? answerRoute.value,
      fault:
        fault.value && fault.value.kind !== 'wrong-end' && !inspectedRoute.value
          ? nearMaze(editor, fault.value.cell)
          : null,
    };
  });
}

/** A step that leaves the maze is drawn just beyond its edge, however far it really goes. */
function nearMaze(editor: Editor, [level, row, col]: Triple): Triple {
  const { levels, rows, cols } = editor.settled.peek();
  const [l, r, c] = clampCell({ levels, rows: rows + 2, cols: cols + 2 }, [level, row + 1, col + 1]);
  return [l, r - 1, c - 1];
}
