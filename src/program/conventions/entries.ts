// Which of a program's functions is its solver.

import { MazeError } from '../../maze/error.ts';
import { quote } from '../../maze/words.ts';
import type { Entry } from '../protocol.ts';

const MAX_ENTRIES_TRIED = 6;
const NAME_SCORES: readonly (readonly [RegExp, number])[] = [
  [/bfs|breadth|shortest/i, 3],
  [/solve|search|path|route|find|dist|step|move|escape|exit|reach|maze/i, 2],
  [/dfs|depth/i, -1],
  [/^(is|in|can)(_|[A-Z])|valid|safe|neighbo|bound|inside/, -2],
  [
    /^main$|^test|print|show|draw|display|render|plot|read|load|pars|generat|creat|make|build|construct|trace_?back/i,
    -5,
  ],
];

function shortName({ name }: Entry): string {
  return name.split('.').at(-1)!;
}

/** Every name that a function mentions, or that the functions which it calls do. */
export function reachOf(entry: Entry, entries: readonly Entry[]): Set<string> {
  const reached = new Set(entry.mentions);
  for (const name of reached) {
    for (const other of entries) if (shortName(other) === name) for (const next of other.mentions) reached.add(next);
  }
  return reached;
}

const demonstrators = new WeakMap<Entry, string[]>();

/** The solver's name, and those of the functions that call it. */
export function demonstratorsOf(entry: Entry, entries: readonly Entry[]): string[] {
  if (!demonstrators.has(entry)) {
    const callers = entries.filter((other) => reachOf(other, entries).has(shortName(entry)));
    demonstrators.set(entry, [entry, ...callers].map(shortName));
  }
  return demonstrators.get(entry)!;
}

/** The likeliest first: by name, and one that the others serve before those that serve it. */
export function rankEntries(entries: readonly Entry[], wanted?: string): Entry[] {
  if (wanted !== undefined) {
    const named = entries.filter((entry) => entry.name === wanted || shortName(entry) === wanted);
    if (named.length > 0) return named;
    throw new MazeError(
      `There is no function ${quote(wanted)}. Found ${entries.map(({ name }) => name).join(', ') || 'none'}.`,
    );
  }
  const byName = (entry: Entry): number =>
    NAME_SCORES.reduce((sum, [pattern, score]) => sum + (pattern.test(shortName(entry)) ? score : 0), 0);
  const scoreOf = (entry: Entry): number => {
    const served = entries.filter((other) => other !== entry && entry.mentions.includes(shortName(other)));
    // A wrapper is as likely as what it wraps, and a little more.
    const inherited = byName(entry) < 0 ? [] : served.map((other) => byName(other) + 0.5);
    return Math.max(byName(entry), ...inherited);
  };
  return entries.toSorted((a, b) => scoreOf(b) - scoreOf(a)).slice(0, MAX_ENTRIES_TRIED);
}
