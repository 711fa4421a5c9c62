import type { JSX } from 'preact';
import type { Hints } from '../../../program/convention.ts';
import type { SolverReport } from '../../../state/solver.ts';
import { Select } from '../../components/select.tsx';

interface Props {
  readonly report: SolverReport;
  readonly hints: Hints;
  readonly onChange: (hints: Hints) => void;
}

const CHOICES: readonly (readonly [
  key: keyof Hints,
  label: string,
  choices: readonly (readonly [Hints[keyof Hints], string])[],
])[] = [
  [
    'dimensions',
    'Grid',
    [
      [2, '2D'],
      [3, '3D'],
    ],
  ],
  [
    'wall',
    'Wall',
    [
      [0, '0 or false'],
      [1, '1 or true'],
    ],
  ],
  [
    'isColumnFirst',
    'Cells',
    [
      [false, 'Row first'],
      [true, 'Column or x first'],
    ],
  ],
  [
    'answer',
    'Answer',
    [
      ['path', 'The path'],
      ['moves', 'Its moves'],
      ['cells', 'Its cells'],
      ['boolean', 'Yes or no'],
    ],
  ],
  [
    'moves',
    'Moves',
    [
      ['straight', 'No diagonals'],
      ['diagonal', 'Diagonals'],
      ['cutting', 'Diagonals that cut corners'],
    ],
  ],
  [
    'isBackwards',
    'Path',
    [
      [false, 'From the start'],
      [true, 'From the end'],
    ],
  ],
  [
    'isSquare',
    'Sides',
    [
      [false, 'Any'],
      [true, 'All equal'],
    ],
  ],
];

/** How the program is called, as it was found, with a way to say otherwise. */
export function ConventionLine({ report: { convention, entries = [] }, hints, onChange }: Props): JSX.Element | null {
  if (!convention && entries.length === 0) return null;
  const functions = ['entry', 'Function', [...new Set(entries)].map((name) => [name, name] as const)] as const;
  return (
    <details class="convention">
      <summary>
        {convention ?? 'How to call it is not known.'} <span class="link">Change</span>
      </summary>
      <div>
        {[functions, ...CHOICES].map(([key, label, choices]) => (
          <Select<Hints[keyof Hints]>
            key={key}
            label={label}
            value={hints[key]}
            choices={[[undefined, 'Find out'], ...choices]}
            onChange={(value) => onChange({ ...hints, [key]: value })}
          />
        ))}
      </div>
    </details>
  );
}
