import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { hasCosts } from '../../maze/maze.ts';
import type { Picture } from '../../view/picture.ts';

type Entry = readonly [name: string, background: string, shape?: string];

function entriesOf({ palette, moments: [moment], shades, route }: Picture, isCostly: boolean): Entry[] {
  const ramp = `linear-gradient(90deg, ${palette.near}, ${palette.middle}, ${palette.far})`;
  const isCutOff = shades && moment?.trace.outcome?.reason;
  const search: Entry[] = isCutOff
    ? [
        ['Start’s region', palette.middle],
        ['End’s region', palette.end],
        ['Walls to open', palette.frontier],
      ]
    : [
        ['Frontier', palette.frontier],
        [moment?.trace.algorithm.ranking ? 'Visited, first to last' : 'Visited, near to far', ramp, 'wide'],
        ['Path', palette.path, 'line'],
      ];
  const extras: (Entry | false | null)[] = [
    isCostly && ['Mud', `repeating-linear-gradient(135deg, ${palette.costly} 0 3px, ${palette.open} 3px 5px)`],
    shades && !isCutOff && ['On a shortest path', palette.onShortestPath],
    route && ['Route', palette.answer, 'line'],
  ];
  return [
    ['Wall', palette.wall],
    ['Open', palette.open],
    ...search,
    ['Start', palette.start, 'round'],
    ['End', palette.end, 'round'],
    ...extras.filter((entry) => !!entry),
  ];
}

export function Legend({ picture }: { picture: ReadonlySignal<Picture> }): JSX.Element {
  const maze = useComputed(() => picture.value.maze);
  const isCostly = useComputed(() => hasCosts(maze.value));
  // As text, so that the legend is built again only when it changes, and not with every frame.
  const entries = JSON.parse(
    useComputed(() => JSON.stringify(entriesOf(picture.value, isCostly.value))).value,
  ) as Entry[];
  return (
    <ul class="legend" aria-label="Legend">
      {entries.map(([name, background, shape]) => (
        <li key={name}>
          <i class={shape} style={{ background }} />
          {name}
        </li>
      ))}
      {maze.value.levels > 1 && <li>▲▼ Leads up, down</li>}
    </ul>
  );
}
