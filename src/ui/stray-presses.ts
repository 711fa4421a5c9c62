const DOUBLE_CLICK = { milliseconds: 500, pixels: 5 };

/** Returns a test for presses that reach a canvas but were meant for something else, and so must not edit. */
export function watchStrayPresses(signal: AbortSignal): (press: PointerEvent) => boolean {
  const strays = new WeakSet<Event>();
  let last: PointerEvent | null = null;
  const note = (press: PointerEvent): void => {
    const closesMenu = document.querySelector(':popover-open') !== null;
    // The first click of the two closed a menu or a dialog, and the second fell through to the maze.
    const endsDoubleClick =
      last !== null &&
      !(last.target instanceof HTMLCanvasElement) &&
      press.timeStamp - last.timeStamp < DOUBLE_CLICK.milliseconds &&
      Math.hypot(press.clientX - last.clientX, press.clientY - last.clientY) < DOUBLE_CLICK.pixels;
    if (closesMenu || endsDoubleClick) strays.add(press);
    last = press;
  };
  addEventListener('pointerdown', note, { capture: true, signal });
  return (press) => strays.has(press);
}
