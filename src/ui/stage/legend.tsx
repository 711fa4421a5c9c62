import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { VIEWS } from '../../maze/view-mode.ts';
import type { Goal } from '../../search/explain/goal.ts';
import { showsLinks } from '../../view/scene/sight.ts';
import type { ViewModel } from '../../view/view-model.ts';
import type { Page } from '../page.ts';

type Entry = readonly [name: string, background: string, shape?: string];

function entriesOf({ palette, snapshots: [snapshot], shades, routes, view }: ViewModel, goal: Goal): Entry[] {
  const ramp = `linear-gradient(90deg, ${palette.near}, ${palette.middle}, ${palette.far})`;
  const isCutOff = shades && snapshot?.trace.outcome?.reason;
  const search: Entry[] = isCutOff
    ? [
        ['Start’s region', palette.middle],
        ['End’s region', palette.end],
        ['Walls to open', palette.frontier],
      ]
    : [
        ['Frontier', palette.frontier],
        [snapshot?.trace.hasMarks === false ? 'Visited, first to last' : 'Visited, near to far', ramp, 'wide'],
        [
          'Path',
          `linear-gradient(90deg, ${palette.pathStart}, ${palette.pathMiddle}, ${palette.pathEnd})`,
          'line wide',
        ],
      ];
  const ground: Entry[] = [
    ['Wall', palette.wall],
    ['Open', palette.open],
  ];
  const extras: (Entry | false | null | undefined)[] = [
    goal.total === 'cost' && [
      'Mud',
      `repeating-linear-gradient(135deg, ${palette.costly} 0 3px, ${palette.open} 3px 5px)`,
    ],
    shades && snapshot?.trace.outcome?.path && [`On ${goal.onePath}`, palette.onShortestPath],
    routes.some(Boolean) && ['Route', palette.answer, 'line'],
  ];
  return [
    ...(VIEWS[view.mode].showsWalls ? ground : []),
    ...(snapshot ? search : []),
    ['Start', palette.start, 'round'],
    ['End', palette.end, 'round'],
    ...extras.filter((entry) => !!entry),
  ];
}

export function Legend({ model, analysis }: Pick<Page, 'model' | 'analysis'>): JSX.Element {
  const links = useComputed(() => {
    const { maze, view } = model.value;
    if (maze.levels === 1 || VIEWS[view.mode].isVolume || !view.links) return null;
    return showsLinks(model.value) ? 'Ladders lead up, shafts down' : 'Stacked open cells join';
  });
  // As text, so that the legend is built again only when it changes, and not with every frame.
  const entries = JSON.parse(
    useComputed(() => JSON.stringify(entriesOf(model.value, analysis.goal.value))).value,
  ) as Entry[];
  return (
    <ul class="legend" aria-label="Legend">
      {entries.map(([name, background, shape]) => (
        <li key={name}>
          <i class={shape} style={{ background }} />
          {name}
        </li>
      ))}
      {links.value && <li>{links.value}</li>}
    </ul>
  );
}
