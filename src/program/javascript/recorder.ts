// What a rewritten program reports to, during one call.

import type { Call, Json, RawEvent, Result, Stop } from '../protocol.ts';

const PUTS = /^(push|unshift|add|enqueue|insert|offer|put)$/;
const MAX_KEPT_OUTPUT = 2_000;
const MAX_OUTPUT = 20_000_000;
/** A worker that runs out of memory can take its page along, so large arrays and strings are counted as they are made. */
const MEMORY = { counted: 256, items: 60_000_000 };

export class Halt extends Error {
  readonly kind: Stop['kind'];

  constructor(kind: Stop['kind'], text: string = '') {
    super(text);
    this.kind = kind;
  }
}

/** A value as JSON can hold it. Of a list past `longest`, the first and the last item stay. */
export function plain(value: unknown, depth: number, longest: number = Infinity): Json {
  if (typeof value === 'number') return Number.isFinite(value) ? value : Number.MAX_SAFE_INTEGER;
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value !== 'object' || value === null || depth === 0) return null;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as unknown[];
    return Array.from(list.length > longest ? [list[0], list.at(-1)] : list, (item) => plain(item, depth - 1, longest));
  }
  const entries = value instanceof Map ? [...(value as Map<string, unknown>)] : Object.entries(value);
  return entries.length > longest
    ? null
    : Object.fromEntries(entries.map(([key, item]) => [key, plain(item, depth - 1, longest)]));
}

export class Recorder {
  line = 0;
  steps = 0;
  readonly events: RawEvent[] = [];
  readonly printed: Result['printed'] = [];
  /** Set for good, so that a program cannot go on by catching it. */
  halt: { error: Halt; line: number } | null = null;
  private readonly call: Call;
  private readonly filled = new Map<unknown, number>();
  private readonly weighed = new WeakSet<object>();
  private items = 0;
  private output = 0;
  private lastRead = '';

  constructor(call: Call) {
    this.call = call;
  }

  step(line: number): void {
    this.line = line;
    if (++this.steps > this.call.maxSteps || this.halt) this.stop('endless');
  }

  made<Value>(value: Value): Value {
    const length = (value as { length?: unknown } | null)?.length;
    if (typeof length !== 'number' || length < MEMORY.counted || this.weighed.has(value as object)) return value;
    if (typeof value === 'object') this.weighed.add(value!);
    this.items += typeof value === 'string' ? length / 8 : length;
    return this.items > MEMORY.items ? this.stop('memory') : value;
  }

  write(text: string, isStderr: boolean): void {
    if ((this.output += text.length) > MAX_OUTPUT) this.stop('output');
    if (this.printed.push([this.line, text.slice(0, 100_000), isStderr]) > 2 * MAX_KEPT_OUTPUT)
      this.printed.splice(0, MAX_KEPT_OUTPUT);
  }

  /** Stands in for a container, for the one call of a method that follows. */
  watch(container: unknown, line: number, column: number): unknown {
    if (this.call.maxEvents === 0 || typeof container !== 'object' || container === null) return container;
    const get =
      (_: object, name: string) =>
      (...args: unknown[]): unknown => {
        const method = (container as Record<string, unknown>)[name];
        if (typeof method !== 'function') throw new TypeError(`${name} is not a function`);
        const items = name === 'push' || args.length === 1 ? args : [args];
        if (PUTS.test(name)) for (const item of items) this.note('put', container, item, line, column);
        const result: unknown = method.apply(container, args);
        if (!PUTS.test(name))
          this.note('take', container, name === 'splice' ? (result as unknown[])[0] : result, line, column);
        return result;
      };
    return new Proxy({}, { get });
  }

  /** A list that grows while it is gone through is a queue, and so is one wave of cells. */
  each<Item>(items: Iterable<Item>, line: number, column: number): Iterable<Item> {
    return this.call.maxEvents === 0 ? items : this.noteEach(items, line, column);
  }

  /** `queue[head++]`. */
  at<Key>(container: unknown, key: Key, line: number, column: number): Key {
    this.line = line;
    if (!this.filled.has(container)) return key;
    const read = (): string => `${this.filled.get(container)} ${String(key)} ${this.events.length}`;
    if (read() !== this.lastRead) this.note('take', container, (container as unknown[])[key as number], line, column);
    this.lastRead = read();
    return key;
  }

  /** `queue[tail++] = cell`. */
  stored<Item>(container: unknown, item: Item, line: number, column: number): Item {
    if (this.call.maxEvents > 0 && Array.isArray(container)) this.note('put', container, item, line, column);
    return item;
  }

  watchGrid(grid: unknown, dimensions: number, before: readonly number[] = []): unknown {
    if (this.call.maxEvents === 0 || !Array.isArray(grid)) return grid;
    const get = (list: unknown[], key: string | symbol): unknown => {
      const item: unknown = Reflect.get(list, key);
      if (typeof key !== 'string' || !/^-?\d+$/.test(key)) return item;
      const place = [...before, Number(key)];
      if (place.length < dimensions && item !== undefined) return this.watchGrid(item, dimensions, place);
      if (this.events.length < this.call.maxEvents / 2)
        this.events.push(['read', this.line, 0, 0, [...place, 0, 0].slice(0, dimensions)]);
      return item;
    };
    return new Proxy(grid, { get });
  }

  private *noteEach<Item>(items: Iterable<Item>, line: number, column: number): Generator<Item> {
    for (const item of items) {
      if (this.filled.has(items)) this.note('take', items, item, line, column);
      yield item;
    }
  }

  private note(kind: 'put' | 'take', container: unknown, item: unknown, line: number, column: number): void {
    if (!this.filled.has(container)) this.filled.set(container, this.filled.size + 1);
    if (this.events.length < this.call.maxEvents)
      this.events.push([kind, line, column, this.filled.get(container)!, plain(item, 3, 6)]);
  }

  private stop(kind: Stop['kind']): never {
    this.halt ??= { error: new Halt(kind), line: this.line };
    throw this.halt.error;
  }
}
