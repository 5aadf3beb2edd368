import { isList } from "../util/lazy-list.ts";

const ITEMS_PER_CHUNK = 1000;

/** Yields `JSON.stringify(record)` and a line break in chunks, so that a long list is never held as one string. */
export function* formatJsonLine(record: object): Generator<string> {
  let text = "{";
  const entries = Object.entries(record).filter(([, value]) => value !== undefined);
  for (const [entryIndex, [key, value]] of entries.entries()) {
    text += `${entryIndex > 0 ? "," : ""}${JSON.stringify(key)}:`;
    if (!isList(value)) {
      text += JSON.stringify(value);
      continue;
    }
    text += "[";
    for (let start = 0; start < value.length; start += ITEMS_PER_CHUNK) {
      if (start > 0) {
        yield text;
        text = ",";
      }
      text += JSON.stringify(value.slice(start, start + ITEMS_PER_CHUNK)).slice(1, -1);
    }
    text += "]";
  }
  yield `${text}}\n`;
}
