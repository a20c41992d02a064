/** The members of a Map that a collection keeps as they are, or narrows. */
interface KeyedPart<V> extends Pick<Map<string, V>, "size" | "has" | "set" | "clear" | "keys" | "values" | "entries"> {
  get(key: string): V | undefined;
  delete(key: string): boolean;
}

/** A Map that iterates over its values and has an array's ways of searching them. */
export class Collection<V> extends (Map as new <V>(entries?: Iterable<readonly [string, V]>) => KeyedPart<V>)<V> {
  [Symbol.iterator](): MapIterator<V> {
    return this.values();
  }

  get contents(): V[] {
    return [...this.values()];
  }

  override get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const entry = super.get(key ?? "");
    if (strict && entry === undefined) throw new Error(`The key ${String(key)} does not exist in the collection.`);
    return entry;
  }

  getName(name: string, { strict = false } = {}): V | undefined {
    const entry = this.find((candidate) => (candidate as { name?: unknown }).name === name);
    if (strict && entry === undefined) throw new Error(`An entry named ${name} does not exist in the collection.`);
    return entry;
  }

  find(test: (entry: V, index: number) => unknown): V | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }

  some(test: (entry: V, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<M>(transform: (entry: V, index: number) => M): M[] {
    return this.contents.map(transform);
  }

  reduce<A>(step: (total: A, entry: V, index: number) => A, initial: A): A {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (entry: V) => void): void {
    for (const entry of this) visit(entry);
  }

  toJSON(): unknown[] {
    return this.contents;
  }
}
