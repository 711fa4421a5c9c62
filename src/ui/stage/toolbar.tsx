import { BrickWall, CircleDot, Eraser, Flag, type LucideIcon, MousePointer2, Waves } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Tool, Tools } from '../../state/tools.ts';
import { Button } from '../parts/button.tsx';
import { Select } from '../parts/select.tsx';

/** In the order of their number keys. */
export const TOOLS: readonly (readonly [Tool, label: string, LucideIcon, hint: string])[] = [
  ['wall', 'Wall', BrickWall, 'Click or drag to build walls'],
  ['erase', 'Erase', Eraser, 'Click or drag to open cells'],
  ['start', 'Start', CircleDot, 'Click to put the start'],
  ['end', 'End', Flag, 'Click to put the end'],
  ['cost', 'Mud', Waves, 'Paint cells that cost more to enter'],
  ['inspect', 'Inspect', MousePointer2, 'Click a cell for its history; a drag moves the camera'],
];

const COSTS = [2, 3, 4, 5, 6, 7, 8, 9].map((cost) => [cost, `×${cost}`] as const);

export function Toolbar({ tools: { tool, cost } }: { tools: Tools }): JSX.Element {
  return (
    <div class="toolbar cluster" role="group" aria-label="Tools">
      {TOOLS.map(([id, label, icon, hint], i) => (
        <Button
          key={id}
          label={label}
          icon={icon}
          hint={`${hint} (${i + 1})`}
          pressed={tool.value === id}
          onClick={() => (tool.value = id)}
        />
      ))}
      {tool.value === 'cost' && (
        <Select label="Cost" hidesLabel value={cost.value} choices={COSTS} onChange={(value) => (cost.value = value)} />
      )}
    </div>
  );
}
