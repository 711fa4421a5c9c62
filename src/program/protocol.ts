// What passes, as JSON, between the judge and the driver that runs a program in its own language.
// A driver knows nothing of mazes. Its replies come from beside someone's code, so they are checked.
// As a process it reads one request a line, and writes each reply on a line of its own, after the marker it was given.

import * as v from 'valibot';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

export interface LoadRequest {
  readonly source: string;
  /** A pattern for the names of constants that may have to be given other values. */
  readonly sizeNames: string;
}

export type Argument =
  | { readonly value: number | string | boolean }
  | { readonly grid: Json; readonly dimensions: number; readonly as: 'lists' | 'numpy' }
  /** `as` is tuple, list, object with `keys`, or the name of one of the program's classes. */
  | { readonly cell: readonly number[]; readonly as: string; readonly keys?: readonly string[] };

/** The program starts afresh for each call. */
export interface Call {
  /** The place of the function in the inventory, or -1 to run the whole program. */
  readonly entry: number;
  /** For the constructor, and then for the function. */
  readonly args: readonly Argument[];
  readonly globals: Readonly<Record<string, Argument>>;
  readonly stdin: string;
  /** A statement at the top level that mentions one of these is a demonstration, and is left out. */
  readonly skips: readonly string[];
  /** A step is one turn of a loop, or one call. */
  readonly maxSteps: number;
  /** With 0, nothing is traced. */
  readonly maxEvents: number;
}

export type Request = { readonly load: LoadRequest } | { readonly calls: readonly Call[] };

const Stop = v.object({
  kind: v.picklist(['error', 'endless', 'recursion', 'output', 'memory', 'module', 'hung']),
  /** The error's name and message, or the module's name. */
  text: v.string(),
  /** 0 where it is not known. */
  line: v.number(),
});

/** A parameter or a global variable. */
const Slot = v.object({
  name: v.string(),
  kind: v.picklist(['grid', 'cell', 'number', 'other', 'unknown']),
  isOptional: v.optional(v.boolean()),
  /** Where the language has types: how deep a grid is, and what it holds. */
  depth: v.optional(v.number()),
  type: v.optional(v.string()),
  holds: v.optional(v.picklist(['number', 'character', 'boolean'])),
});

const Entry = v.object({
  /** "bfs", or "Solution.shortestPath". */
  name: v.string(),
  params: v.array(Slot),
  /** Every name in its body. */
  mentions: v.array(v.string()),
});

export const Inventory = v.object({
  entries: v.array(Entry),
  globals: v.array(Slot),
  /** The classes that can be made of a few numbers. */
  cellClasses: v.array(v.object({ name: v.string(), least: v.number(), most: v.number() })),
  /** Why the program does not compile. */
  problem: v.nullish(Stop),
});

/** Something put into a container or taken from one, or the place of a cell that was read from the grid, which Java omits. */
const RawEvent = v.tuple([v.picklist(['put', 'take', 'read']), v.number(), v.number(), v.number(), v.unknown()]);

export const Results = v.array(
  v.object({
    /**
     * What was returned, four levels deep. An object is its fields, a key that is a tuple is "r,c", a number past 2⁵³
     * is that, and a node with a parent is the list of nodes from its root.
     */
    value: v.optional(v.unknown()),
    /** The line that printed (0 if unknown), the text, and whether it went to standard error, which is never an answer. */
    printed: v.array(v.tuple([v.number(), v.string(), v.optional(v.boolean())])),
    steps: v.number(),
    stop: v.nullish(Stop),
    events: v.optional(v.array(RawEvent), []),
  }),
);

export type Stop = v.InferOutput<typeof Stop>;
export type Slot = v.InferOutput<typeof Slot>;
export type Entry = v.InferOutput<typeof Entry>;
export type Inventory = v.InferOutput<typeof Inventory>;
export type RawEvent = [kind: 'put' | 'take' | 'read', line: number, column: number, container: number, item: unknown];
export type Result = v.InferOutput<typeof Results>[number];
