/** A set of values for each key. A key is dropped with its last value. */
export class MultiMap<Key, Value> {
  private readonly sets = new Map<Key, Set<Value>>();

  /** How many keys have a value. */
  get size(): number {
    return this.sets.size;
  }

  keys(): Key[] {
    return [...this.sets.keys()];
  }

  get(key: Key): ReadonlySet<Value> | undefined {
    return this.sets.get(key);
  }

  add(key: Key, value: Value): void {
    this.sets.set(key, (this.sets.get(key) ?? new Set<Value>()).add(value));
  }

  delete(key: Key, value: Value): void {
    const values = this.sets.get(key);
    if (values?.delete(value) && values.size === 0) this.sets.delete(key);
  }
}
