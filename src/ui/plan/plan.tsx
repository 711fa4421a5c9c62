import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clampCell, contains, type Triple } from '../../maze/maze.ts';
import { addCells } from '../../maze/moves.ts';
import { formatSize } from '../../maze/words.ts';
import type { Display } from '../../state/display.ts';
import type { Tools } from '../../state/tools.ts';
import type { Picture } from '../../view/picture.ts';
import type { Point, Target } from '../../view/scene.ts';
import { describeCell } from '../describe-cell.ts';
import { Button } from '../parts/button.tsx';
import { attachTool } from '../pointer-tool.ts';
import { attachGestures, type PlanMove } from './gestures.ts';
import { paintPlan } from './paint.ts';
import { moveWindow, type Page, pagesOf, WHOLE_LEVEL, windowOf } from './window.ts';

interface Props {
  readonly picture: ReadonlySignal<Picture>;
  readonly display: Display;
  readonly tools: Tools;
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
export function Plan({ picture, display, tools, children }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const box = useSignal({ width: 300, height: 300 });
  const focus = useSignal(WHOLE_LEVEL);
  const cursor = useSignal<Triple | null>(null);
  const spoken = useSignal('');
  const size = useComputed(() => formatSize(picture.value.maze));
  const level = useComputed(() => picture.value.view.level);
  const window = useComputed(() => windowOf(picture.value.maze, box.value.width, box.value.height, focus.value));
  const pages = useComputed(() => pagesOf(picture.value.maze, window.value, level.value));
  useLayoutEffect(() => size.subscribe(() => (focus.value = WHOLE_LEVEL)), []);

  const move = (change: PlanMove): void => void (focus.value = moveWindow(picture.peek().maze, window.peek(), change));
  const pixelOf = ([, row, col]: Triple): { x: number; y: number } => {
    const { left, top, scale } = window.peek();
    return { x: left + (col + 0.5) * scale, y: top + (row + 0.5) * scale };
  };
  const cursorCell = (): Triple => {
    const { maze } = picture.peek();
    const [, row, col] = cursor.peek() ?? maze.start;
    return clampCell(maze, [level.peek(), row, col]);
  };
  const centreOn = (cell: Triple): void =>
    void (focus.value = { ...focus.peek(), row: cell[1] + 0.5, col: cell[2] + 0.5 });
  const zoom = (factor: number): void => {
    move({ factor });
    centreOn(display.inspected.peek() ?? cursorCell());
  };
  const moveCursor = (cell: Triple): void => {
    cursor.value = cell;
    display.setView({ level: cell[0] });
    display.point(cell);
    const { x, y } = pixelOf(cell);
    if (x < 0 || y < 0 || x > box.peek().width || y > box.peek().height) centreOn(cell);
    spoken.value = describeCell(picture.peek(), cell);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const delta = CURSOR_KEYS[event.key];
    if (!delta && event.key !== 'Enter') return;
    event.preventDefault();
    const stride = event.shiftKey ? 10 : 1;
    if (!delta) tools.begin(cursorCell()).finish();
    moveCursor(
      clampCell(picture.peek().maze, addCells(cursorCell(), (delta ?? [0, 0, 0]).map((by) => by * stride) as Triple)),
    );
  };

  useLayoutEffect(() => {
    const element = canvas.current!;
    const cellOn = ({ level: at, left, top, scale }: Page, { clientX, clientY }: Point): Triple => {
      const { x, y } = element.getBoundingClientRect();
      return [at, Math.floor((clientY - y - top) / scale), Math.floor((clientX - x - left) / scale)];
    };
    const targetAt = (point: Point): Target | null => {
      const page = pages.peek().find((each) => contains(picture.peek().maze, cellOn(each, point)));
      return page ? { cell: cellOn(page, point), marker: null, dragTo: (to) => cellOn(page, to) } : null;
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
      display.setView({ level: cell[0] });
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
      paintPlan(pen, picture.peek(), pages.peek());
    };
    const stops = [
      attachTool(element, { targetAt, takeDrag: (takes) => (takesDrag = takes) }, tools, display),
      attachGestures(element, () => takesDrag, move),
      ...[picture, window].map((source) => source.subscribe(() => (request ||= requestAnimationFrame(paint)))),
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
        onBlur={() => display.point(null)}
      >
        <canvas ref={canvas} />
      </div>
      <p class="unseen" aria-live="polite">
        {spoken}
      </p>
    </div>
  );
}
