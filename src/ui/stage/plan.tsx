import { useComputed, useSignal } from '@preact/signals';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellOfPlace } from '../../edit/edge-changes.ts';
import { clampCell, contains, type Triple } from '../../maze/maze.ts';
import { addCells } from '../../maze/moves.ts';
import { formatSize } from '../../maze/words.ts';
import { setView } from '../../state/actions.ts';
import { attachGestures, type PlanMove } from '../../view/plan/gestures.ts';
import { paintPlan } from '../../view/plan/paint.ts';
import { moveWindow, pagesOf, type PlanPage, WHOLE_LEVEL, windowOf } from '../../view/plan/window.ts';
import type { Point, Target } from '../../view/scene/targets.ts';
import { Button } from '../components/button.tsx';
import { describeCell } from '../describe-cell.ts';
import type { Page } from '../page.ts';
import { attachTool } from '../pointer-tool.ts';

interface Props extends Pick<Page, 'model' | 'store' | 'attention' | 'tools'> {
  /** Which of the searches side by side it shows. */
  readonly run?: number;
  /** More buttons for the bar. */
  readonly children?: ComponentChildren;
}

const CURSOR_KEYS: Readonly<Record<string, Triple>> = {
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  ArrowLeft: [0, 0, -1],
  ArrowRight: [0, 0, 1],
  PageUp: [1, 0, 0],
  PageDown: [-1, 0, 0],
};

/** The active level from above. It takes the same tools as the scene, by pointer or by keyboard. */
export function Plan({ model, store, attention, tools, run = 0, children }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const box = useSignal({ width: 300, height: 300 });
  const focus = useSignal(WHOLE_LEVEL);
  const cursor = useSignal<Triple | null>(null);
  const facing = useRef(CURSOR_KEYS.ArrowRight);
  const spoken = useSignal('');
  const size = useComputed(() => formatSize(model.value.maze));
  const level = useComputed(() => model.value.view.level);
  const window = useComputed(() => windowOf(model.value.maze, box.value.width, box.value.height, focus.value));
  const pages = useComputed(() => pagesOf(model.value.maze, window.value, level.value));
  useLayoutEffect(() => size.subscribe(() => (focus.value = WHOLE_LEVEL)), []);

  const move = (change: PlanMove): void => void (focus.value = moveWindow(model.peek().maze, window.peek(), change));
  const pixelOf = ([, row, col]: Triple): { x: number; y: number } => {
    const { left, top, scale } = window.peek();
    return { x: left + (col + 0.5) * scale, y: top + (row + 0.5) * scale };
  };
  const cursorCell = (): Triple => {
    const { maze } = model.peek();
    const [, row, col] = cursor.peek() ?? maze.start;
    return clampCell(maze, [level.peek(), row, col]);
  };
  const centreOn = (cell: Triple): void =>
    void (focus.value = { ...focus.peek(), row: cell[1] + 0.5, col: cell[2] + 0.5 });
  const zoom = (factor: number): void => {
    move({ factor });
    centreOn(attention.inspected.spot.peek()?.cell ?? cursorCell());
  };
  const moveCursor = (cell: Triple): void => {
    cursor.value = cell;
    store.dispatch(setView({ level: cell[0] }));
    attention.pointed.set(cell);
    const { x, y } = pixelOf(cell);
    if (x < 0 || y < 0 || x > box.peek().width || y > box.peek().height) centreOn(cell);
    spoken.value = describeCell(model.peek(), { cell, run: 0 });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const delta = CURSOR_KEYS[event.key];
    if (!delta && event.key !== 'Enter') return;
    event.preventDefault();
    const stride = event.shiftKey ? 10 : 1;
    // Between rooms, the tool works on the side that the cursor last moved towards.
    const place = addCells(cursorCell(), [0, 0.5 + 0.4 * facing.current[1], 0.5 + 0.4 * facing.current[2]]);
    if (!delta) tools.press({ cell: cursorCell(), place, run }).finish();
    else if (delta[0] === 0) facing.current = delta;
    moveCursor(
      clampCell(model.peek().maze, addCells(cursorCell(), (delta ?? [0, 0, 0]).map((by) => by * stride) as Triple)),
    );
  };

  useLayoutEffect(() => {
    const element = canvas.current!;
    const placeOn = ({ level: at, left, top, scale }: PlanPage, { clientX, clientY }: Point): Triple => {
      const { x, y } = element.getBoundingClientRect();
      return [at, (clientY - y - top) / scale, (clientX - x - left) / scale];
    };
    const targetAt = (point: Point): Target | null => {
      const page = pages.peek().find((each) => contains(model.peek().maze, placeOn(each, point)));
      if (!page) return null;
      const dragTo = (to: Point): Triple => placeOn(page, to);
      return {
        cell: cellOfPlace(dragTo(point)),
        place: dragTo(point),
        run,
        marker: null,
        dragTo,
        carryTo: (to) => targetAt(to)?.cell ?? null,
      };
    };
    let takesDrag = false;
    const resizes = new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => (box.value = { width: Math.max(24, width), height: Math.max(24, height) }),
    );
    resizes.observe(element);
    element.addEventListener('pointerdown', (event) => {
      const cell = targetAt(event)?.cell;
      if (!cell) return;
      cursor.value = cell;
      store.dispatch(setView({ level: cell[0] }));
    });

    let request = 0;
    const paint = (): void => {
      request = 0;
      const { width, height } = window.peek();
      const [wide, high] = [width, height].map((side) => Math.round(side * devicePixelRatio));
      if (element.width !== wide || element.height !== high) Object.assign(element, { width: wide, height: high });
      // Kept off the GPU, where it would wait its turn behind the scene.
      const pen = element.getContext('2d', { willReadFrequently: true })!;
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      paintPlan(pen, model.peek(), pages.peek());
    };
    const stops = [
      attachTool(element, { targetAt, takeDrag: (takes) => (takesDrag = takes) }, tools, attention),
      attachGestures(element, () => takesDrag, move),
      ...[model, window].map((source) => source.subscribe(() => (request ||= requestAnimationFrame(paint)))),
      () => resizes.disconnect(),
      () => cancelAnimationFrame(request),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);

  return (
    <div class="plan">
      <div class="bar">
        <h2>Level {level}</h2>
        {children}
        <Button label="Zoom the plan out" icon={ZoomOut} look="icon" onClick={() => zoom(0.5)} />
        <Button label="Zoom the plan in" icon={ZoomIn} look="icon" onClick={() => zoom(2)} />
        <Button label="Show the whole level" icon={Maximize} look="icon" onClick={() => (focus.value = WHOLE_LEVEL)} />
      </div>
      <div
        class="plan-surface"
        role="application"
        aria-label="Plan. Arrow keys move the cursor, Page Up and Page Down change level, and Enter uses the tool."
        tabIndex={0}
        onKeyDown={onKeyDown}
        onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && moveCursor(cursorCell())}
        onBlur={() => attention.pointed.set(null)}
      >
        <canvas ref={canvas} />
      </div>
      <p class="unseen" aria-live="polite">
        {spoken}
      </p>
    </div>
  );
}
