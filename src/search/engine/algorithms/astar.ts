import { formatNumber } from '../../../maze/words.ts';
import type { Algorithm } from '../algorithm.ts';
import { bestFirst, isCheaper } from '../best-first.ts';

// Of equal totals the cell nearer the end goes first, which spares the search whole plateaus.
// The nudge is well above rounding noise, and adds at most a hundred-billionth to a path's cost.
const TIE_BREAK = 1 + 1e-11;

export const astar: Algorithm = {
  id: 'astar',
  name: 'A*',
  guarantee: 'Always finds the cheapest path, and an estimate of what is left steers it towards the end.',
  measure: 'cost',
  optimal: true,
  frontier: 'priority queue',
  code: [
    ['queue the start at cost 0', 'start'],
    ['while the queue is not empty:'],
    ['  take the least cost + estimate', 'take'],
    ['  if it is the end: stop', 'stop'],
    ['  for each neighbour, in order:'],
    ['    if blocked or no cheaper: skip it', 'skip'],
    ['    queue it at its new cost', 'add'],
    ['trace back from end to start', 'trace'],
  ],
  ...bestFirst({
    ranking: {
      priority: ({ cost, estimate }) => cost + estimate * TIE_BREAK,
      replaces: isCheaper,
      label: ({ cost, estimate }) =>
        `${formatNumber(cost)} + ${formatNumber(estimate)} = ${formatNumber(cost + estimate)}`,
    },
    waves: 'ties',
  }),
};
