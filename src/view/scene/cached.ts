/** One value, made again only when what it was made from has changed. It does not keep those sources alive. */
export class Cached<Value> {
  private keys: unknown[] | null = null;
  private value?: Value;

  get(keys: readonly unknown[], make: () => Value): Value {
    const isSame =
      this.keys?.length === keys.length &&
      this.keys.every((key, i) => (key instanceof WeakRef ? key.deref() : key) === keys[i]);
    if (!isSame) {
      this.value = make();
      this.keys = keys.map((key) => (key instanceof Object ? new WeakRef(key) : key));
    }
    return this.value!;
  }
}
