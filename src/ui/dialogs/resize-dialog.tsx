import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { resize } from '../../edit/changes.ts';
import type { Size } from '../../maze/maze.ts';
import type { Editor } from '../../state/editor.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';

const SIDES = [
  ['levels', 'Levels'],
  ['rows', 'Rows'],
  ['cols', 'Columns'],
] as const;

export function ResizeDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): JSX.Element {
  const maze = editor.settled.value;
  const [size, setSize] = useState<Size>(maze);
  const submit = (): void => {
    editor.change(resize(maze, size));
    onClose();
  };
  return (
    <Dialog title="Resize" onClose={onClose} onSubmit={submit}>
      <p>The top left of each level stays, and new cells are open.</p>
      {SIDES.map(([side, name]) => (
        <label key={side} class="field">
          <span>{name}</span>
          <input
            type="number"
            required
            min={1}
            defaultValue={maze[side]}
            onInput={({ currentTarget }) => setSize({ ...size, [side]: currentTarget.valueAsNumber })}
          />
        </label>
      ))}
      <div class="actions">
        <Button label="Resize" look="primary" submits />
      </div>
    </Dialog>
  );
}
