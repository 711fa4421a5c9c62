// Answers the requests of protocol.ts for a JavaScript program, in a worker or in Node.

import { parse, type Program as Tree } from 'acorn';
import { isRecord } from '../is-record.ts';
import { type Argument, type Call, Inventory, type Request, type Result, type Slot, type Stop } from '../protocol.ts';
import { type Outline, outlineOf } from './outline.ts';
import { Halt, plain, Recorder } from './recorder.ts';
import { RECORDER, rewrite, TOP } from './rewrite.ts';

type Scope = Record<string, unknown>;
type Maker = new (...args: unknown[]) => Scope;
type Body = (...provided: unknown[]) => Promise<Scope>;

const AsyncFunction = (async () => {}).constructor as new (...parts: string[]) => Body;
const PROVIDED = [RECORDER, TOP, 'console', 'require', 'module', 'exports', 'process'];
const LOADING: Omit<Call, 'skips'> = { entry: 0, args: [], globals: {}, stdin: '', maxSteps: 100_000, maxEvents: 0 };

function parseEither(source: string): Tree {
  const sourceType = /^\s*(import|export)\b/m.test(source) ? 'module' : 'script';
  const lenient = { allowAwaitOutsideFunction: true, allowHashBang: true };
  return parse(source, { ecmaVersion: 'latest', sourceType, locations: true, preserveParens: true, ...lenient });
}

function kindOf(value: unknown): Slot['kind'] {
  if (value === undefined || value === null || (Array.isArray(value) && value.length === 0)) return 'unknown';
  if (typeof value !== 'object') return typeof value === 'number' ? 'number' : 'other';
  return typeof Object.values(value)[0] === 'number' ? 'cell' : Array.isArray(value) ? 'grid' : 'other';
}

function stopOf(error: unknown, line: number): Stop {
  if (error instanceof Halt) return { kind: error.kind, text: error.message, line };
  const text = String(error).slice(0, 200);
  if (/call stack|too much recursion/i.test(text)) return { kind: 'recursion', text, line };
  return {
    kind: /Invalid (string|array|typed array) length|allocation|out of memory/i.test(text) ? 'memory' : 'error',
    text,
    line,
  };
}

/** A solver may return the last node, with the path in its parents. `{ path, parent: new Map() }` is no node. */
function chainFrom(node: unknown): unknown {
  if (!isRecord(node) || Array.isArray(node)) return node;
  const isLink = (key: string): boolean => {
    const linked = node[key] ?? node;
    return (
      isRecord(linked) &&
      !Array.isArray(linked) &&
      Object.keys(node).some((other) => other !== key && Object.hasOwn(linked, other))
    );
  };
  const link = Object.keys(node).find((key) => /^(par|prev)/i.test(key) && isLink(key));
  if (!link) return node;
  const chain = new Set<Scope>();
  for (let at: unknown = node; isRecord(at) && !chain.has(at); at = at[link]) chain.add(at);
  return [...chain].reverse();
}

/** `load` gives a module by its name, or throws. */
export function createDriver(load: (name: string) => unknown): (request: Request) => Promise<Inventory | Result[]> {
  let [body, outline]: [Body?, Outline?] = [];

  const start = (call: Call, recorder: Recorder, make: (argument: Argument) => unknown): Promise<Scope> => {
    const made: Scope = {};
    const top = {
      runs: (names: readonly string[], line: number) =>
        (recorder.line = line) && !names.some((name) => call.skips.includes(name)),
      gives: (name: string) => Object.hasOwn(call.globals, name),
      given: (name: string) => (made[name] ??= make(call.globals[name])),
      passOver(error: unknown) {
        // Around a function, a statement that fails is one that asks for input or draws a picture.
        if (call.entry < 0 || error instanceof Halt) throw error;
      },
    };
    const logger =
      (isStderr: boolean) =>
      (...parts: unknown[]): void => {
        const words = parts.map((part) => (isRecord(part) ? JSON.stringify(plain(part, 4)) : String(part)));
        recorder.write(`${words.join(' ')}\n`, isStderr);
      };
    const require = (name: string): unknown => {
      if (/^(node:)?fs$/.test(name)) return { readFileSync: () => call.stdin };
      try {
        return load(name);
      } catch {
        // It matters only if the solver uses it.
        const refuse = (): never => {
          throw new Halt('module', name);
        };
        return new Proxy(refuse, { construct: refuse, get: () => require(name) });
      }
    };
    const [stdout, stderr] = [false, true].map((isStderr) => ({
      write: (text: unknown) => recorder.write(String(text), isStderr),
    }));
    const process = { argv: [], env: {}, stdout, stderr };
    const module = { exports: {} };
    return body!(
      recorder,
      top,
      new Proxy({}, { get: (_, method) => logger(method === 'error' || method === 'warn') }),
      Object.assign(require, { main: module }),
      module,
      module.exports,
      process,
    );
  };

  const run = async (call: Call): Promise<Result> => {
    const recorder = new Recorder(call);
    let scope: Scope = {};
    const make = (argument: Argument): unknown => {
      if ('value' in argument) return argument.value;
      if ('grid' in argument) return recorder.watchGrid(argument.grid, argument.dimensions);
      const { cell, as, keys } = argument;
      if (keys) return Object.fromEntries(keys.map((key, place) => [key, cell[place]]));
      return scope[as] ? new (scope[as] as Maker)(...cell) : cell;
    };
    const solve = async (): Promise<unknown> => {
      scope = await start(call, recorder, make);
      if (call.entry < 0) return null;
      recorder.printed.length = recorder.events.length = 0;
      const { name, owner, params, takesObject } = outline!.callables[call.entry];
      const values = call.args.map(make);
      const args = takesObject
        ? [Object.fromEntries(values.map((value, place) => [params[place].name, value]))]
        : values;
      const maker = owner && (scope[owner.name] as Maker);
      const holder = !maker
        ? scope
        : owner.isStatic
          ? (maker as unknown as Scope)
          : new maker(...args.splice(0, owner.count));
      return (holder[name.split('.').at(-1)!] as (...given: unknown[]) => unknown)(...args);
    };
    const outcome = await solve().then(
      (value) => ({ value: plain(chainFrom(value), 4) }),
      (error: unknown) => ({ stop: stopOf(error, recorder.line) }),
    );
    const { halt, steps, printed, events } = recorder;
    return { ...(halt ? { stop: stopOf(halt.error, halt.line) } : outcome), steps, printed, events };
  };

  const inventoryOf = async (source: string): Promise<Inventory> => {
    try {
      const tree = parseEither(source);
      outline = outlineOf(tree);
      body = new AsyncFunction(...PROVIDED, `return (async()=>{${rewrite(source, tree, outline)}})()`);
    } catch (error) {
      const line = (error as { loc?: { line: number } }).loc?.line ?? 0;
      return {
        entries: [],
        globals: [],
        cellClasses: [],
        problem: { kind: 'error', text: String(error).replace(/ \(\d+:\d+\)$/, ''), line },
      };
    }
    const { callables, classes, variables } = outline;
    const call = { ...LOADING, skips: callables.map(({ name }) => name.split('.').at(-1)!) };
    const scope = await start(call, new Recorder(call), () => null).catch((): Scope => ({}));
    return {
      entries: callables,
      cellClasses: classes,
      globals: variables.map((name) => ({ name, kind: kindOf(scope[name]) })),
    };
  };

  return async (request) => {
    if ('load' in request) return inventoryOf(request.load.source);
    const results: Result[] = [];
    for (const call of request.calls) results.push(await run(call));
    return results;
  };
}
