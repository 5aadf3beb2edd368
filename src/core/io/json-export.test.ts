import { expect, it } from "vitest";
import { LazyList } from "../util/lazy-list.ts";
import { formatJsonLine } from "./json-export.ts";

it.each([0, 1, 1000, 1001, 3000])("equals JSON.stringify with lists of %i items", (length) => {
  const lazyList = new LazyList(length, (index) => ({ index, at: [index / 3, null] }));
  const record = { omitted: undefined, text: 'a"b', list: lazyList.slice(), nested: { list: [] }, value: Infinity };
  expect([...formatJsonLine({ ...record, lazyList })].join("")).toBe(
    `${JSON.stringify({ ...record, lazyList: lazyList.slice() })}\n`,
  );
});

it("creates only the items of the chunks that are read", () => {
  let itemCount = 0;
  formatJsonLine({ list: new LazyList(1_000_000, () => itemCount++) }).next();
  expect(itemCount).toBe(1000);
});
