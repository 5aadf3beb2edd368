/** A read-only list whose items are created on demand, so that it can be written out without being held in memory. */
export class LazyList<Item> {
  readonly length: number;
  readonly at: (index: number) => Item;

  constructor(length: number, createItem: (index: number) => Item) {
    this.length = length;
    this.at = createItem;
  }

  slice(start = 0, end = this.length): Item[] {
    return Array.from({ length: Math.min(end, this.length) - start }, (_, offset) => this.at(start + offset));
  }
}

export const isList = (value: unknown): value is unknown[] | LazyList<unknown> =>
  Array.isArray(value) || value instanceof LazyList;

/** A copy of `record` with an array in place of each `LazyList`. */
export const expandLazyLists = (record: object): object =>
  Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, value instanceof LazyList ? value.slice() : value]),
  );
