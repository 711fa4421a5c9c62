import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { clamp } from '../../maze/maze.ts';
import { Button, type ButtonProps } from './button.tsx';

interface Props extends Pick<ButtonProps, 'label' | 'icon' | 'look'> {
  /** For buttons that are pressed again and again. */
  readonly staysOpen?: boolean;
  readonly children: ComponentChildren;
}

const WIDTH = 250;

/** A button that opens a list of buttons, which the arrow keys go through. The browser closes it on Escape or a click elsewhere. */
export function Menu({ children, staysOpen, look, ...button }: Props): JSX.Element {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const place = (): void => {
    const { left, bottom } = list.current!.previousElementSibling!.getBoundingClientRect();
    Object.assign(list.current!.style, {
      left: `${clamp(left, 8, innerWidth - WIDTH - 8)}px`,
      top: `${bottom + 6}px`,
      width: `${WIDTH}px`,
      maxHeight: `${innerHeight - bottom - 14}px`,
    });
  };
  // On the window, as Safari gives no focus to the button that was clicked.
  useEffect(() => {
    const moveFocus = (event: KeyboardEvent): void => {
      if (!list.current!.matches(':popover-open')) return;
      const items = [...list.current!.querySelectorAll<HTMLElement>('button:enabled')];
      const at = items.indexOf(document.activeElement as HTMLElement);
      const [next, previous] = [(at + 1) % items.length, Math.max(at, 0) - 1];
      const to = { ArrowDown: next, ArrowRight: next, ArrowUp: previous, ArrowLeft: previous, Home: 0, End: -1 }[
        event.key
      ];
      if (to === undefined) return;
      event.preventDefault();
      items.at(to)!.focus();
    };
    addEventListener('keydown', moveFocus);
    return () => removeEventListener('keydown', moveFocus);
  }, []);
  return (
    <>
      <Button {...button} look={look} popoverTarget={id} onClick={place} />
      <div
        ref={list}
        id={id}
        popover="auto"
        class="menu"
        onClickCapture={({ target }) =>
          !staysOpen && (target as Element).closest('button') && list.current!.hidePopover()
        }
      >
        {children}
      </div>
    </>
  );
}
