import type { JSX } from 'preact';
import type { Keyboard } from '../keyboard.ts';
import { Checkbox } from '../components/checkbox.tsx';
import { Dialog } from '../components/dialog.tsx';

export function HelpDialog({
  keyboard: { shortcuts, usesLetters },
  onClose,
}: {
  keyboard: Keyboard;
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title="Help and shortcuts" onClose={onClose}>
      <p>
        Cells are (level, row, col), counted from 0. Any two open cells that touch, also from level to level, are one
        move apart. Drag on the maze to use the tool, or drag a pin to move it. Drag the background to orbit; right-drag
        or use two fingers to pan.
      </p>
      <dl class="shortcuts">
        {[...shortcuts, { shown: 'Arrows, Enter', does: 'In the plan: move the cursor, use the tool' }].map(
          ({ shown, does }) => (
            <div key={shown}>
              <dt>
                <kbd>{shown}</kbd>
              </dt>
              <dd>{does}</dd>
            </div>
          ),
        )}
      </dl>
      <Checkbox
        label="Letter and number keys are shortcuts"
        checked={usesLetters.value}
        onChange={(value) => (usesLetters.value = value)}
      />
    </Dialog>
  );
}
