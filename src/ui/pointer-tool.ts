import type { Display } from '../state/display.ts';
import type { Stroke, Tools } from '../state/tools.ts';
import type { Point, Target } from '../view/scene.ts';

export interface Surface {
  readonly targetAt: (point: Point, withPins: boolean) => Target | null;
  /** Told at each press whether the drag is the surface's own, to move its camera. */
  readonly takeDrag: (takes: boolean) => void;
}

interface Press {
  readonly pointerId: number;
  readonly from: Point;
  readonly target: Target;
  /** Null for the Inspect tool, which acts on a click and leaves drags to the camera. */
  readonly stroke: Stroke | null;
}

/** A press that moves less than this is a click. */
const CLICK_PIXELS = 5;

/** Applies the tool in the scene or the plan. A drag that starts on the maze is the tool's; any other is the camera's. */
export function attachTool(element: HTMLElement, surface: Surface, tools: Tools, display: Display): () => void {
  let press: Press | null = null;
  const controller = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void =>
    // In the capture phase, so that the camera has its answer before it sees the press.
    element.addEventListener(name, handle, { capture: true, signal: controller.signal });
  const end = (how: 'finish' | 'cancel'): void => {
    press?.stroke?.[how]();
    press = null;
  };
  const markerOf = (target: Target | null): Target['marker'] =>
    target && (target.marker ?? tools.markerAt(target.cell));

  on('pointerdown', (event) => {
    // A second finger means that the first was the beginning of a pinch.
    if (!event.isPrimary) return end('cancel');
    end('finish');
    const isPlain = event.button === 0 && !event.shiftKey && !event.ctrlKey && !event.metaKey;
    const target = isPlain ? surface.targetAt(event, tools.picksUp()) : null;
    const stroke = target && tools.tool.peek() !== 'inspect' ? tools.begin(target.cell, markerOf(target)) : null;
    surface.takeDrag(stroke === null);
    if (!target) return;
    press = { pointerId: event.pointerId, from: event, target, stroke };
    element.setPointerCapture(event.pointerId);
  });

  const hover = (event: PointerEvent): void => {
    const target = event.buttons === 0 ? surface.targetAt(event, tools.picksUp()) : null;
    element.style.cursor = tools.picksUp() && markerOf(target) ? 'move' : target ? 'crosshair' : 'grab';
    display.point(target?.cell ?? null);
  };
  const drag = (event: PointerEvent, { from, target, stroke }: Press): void => {
    if (stroke) {
      const cell = target.dragTo(event);
      stroke.extend(cell);
      display.point(cell);
    } else if (Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) > CLICK_PIXELS) end('cancel');
  };
  on('pointermove', (event) => {
    if (!press) hover(event);
    // A release that the browser never reported, as when another window took it.
    else if (event.buttons === 0) end('finish');
    else if (event.pointerId === press.pointerId) drag(event, press);
  });

  on('pointerup', ({ pointerId }) => {
    if (pointerId !== press?.pointerId) return;
    if (!press.stroke) tools.begin(press.target.cell).finish();
    end('finish');
  });
  on('pointercancel', () => end('cancel'));
  on('lostpointercapture', () => end('finish'));
  on('pointerleave', () => display.point(null));
  on('contextmenu', (event) => event.preventDefault());
  return () => {
    end('finish');
    controller.abort();
  };
}
