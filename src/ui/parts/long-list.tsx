import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly length: number;
  readonly row: (place: number) => JSX.Element;
  /** A place to scroll into view, or -1. */
  readonly reveal?: number;
}

const ROW_HEIGHT = 28;
const MOST_SHOWN = 24;
/** Browsers cannot scroll much past 17 million pixels. */
const MOST_ROWS = 500_000;

/** A list that builds only the rows in view. */
export function LongList({ label, length: fullLength, row, reveal = -1 }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const { scrollTop, clientHeight } = box.current!;
    const y = reveal * ROW_HEIGHT;
    if (reveal >= 0 && (y < scrollTop || y + ROW_HEIGHT > scrollTop + clientHeight))
      box.current!.scrollTop = y - clientHeight / 2;
  }, [reveal]);

  const length = Math.min(fullLength, MOST_ROWS);
  const first = Math.max(0, Math.min(Math.floor(top / ROW_HEIGHT) - 2, length - MOST_SHOWN));
  const places = Array.from({ length: Math.min(MOST_SHOWN, length - first) }, (_, i) => first + i);
  return (
    <div
      ref={box}
      class="long-list"
      role="group"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget }) => setTop(currentTarget.scrollTop)}
    >
      <ol style={{ height: `${length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
        {places.map((place) => (
          <li key={place} aria-posinset={place + 1} aria-setsize={fullLength}>
            {row(place)}
          </li>
        ))}
      </ol>
    </div>
  );
}
