import {
  ArrowUpDown,
  BrickWall,
  CircleDot,
  Eraser,
  Flag,
  type LucideIcon,
  MousePointer2,
  Pencil,
  Waves,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { AppState } from '../../state/app-state.ts';
import type { ToolName } from '../../state/tools.ts';
import { Button } from '../components/button.tsx';
import { Select } from '../components/select.tsx';

/** In the order of their number keys. */
export const TOOLS: readonly (readonly [ToolName, label: string, LucideIcon, hint: string])[] = [
  ['wall', 'Wall', BrickWall, 'Click or drag to build walls'],
  ['erase', 'Erase', Eraser, 'Click or drag to open cells'],
  ['start', 'Start', CircleDot, 'Click to put the start'],
  ['end', 'End', Flag, 'Click to put the end'],
  ['cost', 'Mud', Waves, 'Paint cells that cost more to enter'],
  ['inspect', 'Inspect', MousePointer2, 'Click a cell for its history; a drag moves the camera'],
  ['stairs', 'Stairs', ArrowUpDown, 'Click a cell to join it to the level above, or to part them'],
];

const COSTS = [2, 3, 4, 5, 6, 7, 8, 9].map((cost) => [cost, `×${cost}`] as const);

export function Toolbar({
  tools: { active: tool, select, cost },
  store,
}: Pick<AppState, 'tools' | 'store'>): JSX.Element {
  return (
    <div class="toolbar cluster" role="group" aria-label="Tools">
      {TOOLS.filter(([id]) => id !== 'stairs' || tool.value === id || store.current.maze.value.levels > 1).map(
        ([id, label, icon, hint], i) => (
          <Button
            key={id}
            label={label}
            icon={icon}
            hint={`${hint} (${i + 1})`}
            pressed={tool.value === id}
            onClick={() => select(id)}
          />
        ),
      )}
      {tool.value === 'path' && (
        <Button label="Drawing" hint="Stop drawing your path" icon={Pencil} pressed onClick={() => select('inspect')} />
      )}
      {tool.value === 'cost' && (
        <Select label="Cost" hidesLabel value={cost.value} choices={COSTS} onChange={(value) => (cost.value = value)} />
      )}
    </div>
  );
}
