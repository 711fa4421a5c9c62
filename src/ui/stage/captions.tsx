import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { WELCOME } from '../../generate/examples.ts';
import { plural } from '../../maze/words.ts';
import type { Display } from '../../state/display.ts';
import type { Editor } from '../../state/editor.ts';
import type { Opening } from '../../state/opening.ts';
import type { Playback } from '../../state/playback.ts';
import type { Searches } from '../../state/searches.ts';
import type { Picture } from '../../view/picture.ts';
import { describeCell } from '../describe-cell.ts';
import { Select } from '../parts/select.tsx';

/** Names each viewport while two searches run. */
export function ViewportCaptions({
  searches,
  playback,
}: {
  searches: Searches;
  playback: Playback;
}): JSX.Element | null {
  const runs = searches.runs.value;
  if (runs.length < 2) return null;
  return (
    <div class="captions">
      {runs.map(({ trace, result }, place) => (
        <div key={place}>
          <p>
            <strong>{trace.algorithm.name}</strong> {plural(playback.moments.value[place].closed, 'cell')} expanded
            <br />
            {result?.headline ?? 'Searching…'}
          </p>
        </div>
      ))}
    </div>
  );
}

interface ReadoutProps {
  readonly picture: ReadonlySignal<Picture>;
  readonly display: Display;
  readonly editor: Editor;
}

/** The cell under the pointer or, for someone who has done nothing yet, what to try. */
export function Readout({ picture, display, editor }: ReadoutProps): JSX.Element | null {
  const text = useComputed(() => display.pointed.value && describeCell(picture.value, display.pointed.value)).value;
  if (text) return <p class="readout card">{text}</p>;
  const isNewcomer = !editor.canUndo.value && !editor.label.value.kept && editor.label.value.name === WELCOME.name;
  return isNewcomer ? (
    <p class="readout hint">
      Drag on the maze to build walls. Drag a pin to move it. <span>Drag the background to orbit.</span>
    </p>
  ) : null;
}

export function MazePicker({ opening }: { opening: Opening }): JSX.Element | null {
  const collection = opening.collection.value;
  if (!collection) return null;
  const { sizes, place, choose } = collection;
  const choices = sizes.map((size, i) => [i, `Maze ${i + 1} of ${sizes.length}: ${size}`] as const);
  return (
    <div class="notice">
      <Select label="Maze in this file" value={place} choices={choices} onChange={choose} />
    </div>
  );
}
