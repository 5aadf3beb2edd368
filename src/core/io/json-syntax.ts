import { type Text, t } from "../text/text.ts";

const TOKEN_PATTERN =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids control characters in strings.
  /[ \t\r\n]*(?:([[\]{}:,])|("[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*")|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)/y;

/** The token kinds that begin a value: `s` is a string, `n` any other scalar. */
const VALUE_START = "[{sn";

/**
 * Returns the 1-based position of the first syntax error in `text`. The message of `JSON.parse` has a position only
 * for some errors in some engines.
 */
export function findJsonErrorPosition(text: string): { line: number; column: number } {
  const closers: string[] = [];
  let expectedKinds = VALUE_START;
  let offset = 0;
  for (;;) {
    TOKEN_PATTERN.lastIndex = offset;
    const match = TOKEN_PATTERN.exec(text);
    const kind = match?.[1] ?? (match?.[2] ? "s" : "n");
    if (!match || !expectedKinds.includes(kind)) break;
    offset = TOKEN_PATTERN.lastIndex;
    if (kind === "[" || kind === "{") {
      closers.push(kind === "[" ? "]" : "}");
      expectedKinds = kind === "[" ? `${VALUE_START}]` : "s}";
    } else if (kind === ",") expectedKinds = closers.at(-1) === "]" ? VALUE_START : "s";
    else if (kind === ":") expectedKinds = VALUE_START;
    // Only an object key is expected where a string is allowed and a number is not.
    else if (kind === "s" && !expectedKinds.includes("n")) expectedKinds = ":";
    else {
      if (kind === closers.at(-1)) closers.pop();
      expectedKinds = closers.length > 0 ? `,${closers.at(-1)}` : "";
    }
  }
  const errorOffset = offset + Math.max(0, text.slice(offset).search(/\S/));
  const lines = text.slice(0, errorOffset).split("\n");
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** Gives the column too, because a saved course, hand-in or progress file is one long line. */
export function describeJsonError(text: string): Text {
  const { line, column } = findJsonErrorPosition(text);
  return t(`Line ${line}, column ${column} is not valid JSON.`, `第 ${line} 行第 ${column} 列不是合法的 JSON。`);
}
