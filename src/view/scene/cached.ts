/** One value, made again only when what it was made from has changed. It does not keep those sources alive. */
export class Cached<Value> {
  private keys: unknown[] | null = null;
  private value?: Value;

  get(keys: readonly unknown[], make: () => Value): Value {
    return this.isFor(keys) ? this.value! : this.keep(keys, make());
  }

  *getStepwise(keys: readonly unknown[], make: () => Generator<void, Value>): Generator<void, Value> {
    if (this.isFor(keys)) return this.value!;
    // The making may spoil the old value and then be given up.
    this.keys = null;
    return this.keep(keys, yield* make());
  }

  private isFor(keys: readonly unknown[]): boolean {
    return (
      this.keys?.length === keys.length &&
      this.keys.every((key, i) => (key instanceof WeakRef ? key.deref() : key) === keys[i])
    );
  }

  private keep(keys: readonly unknown[], value: Value): Value {
    this.keys = keys.map((key) => (key instanceof Object ? new WeakRef(key) : key));
    return (this.value = value);
  }
}
