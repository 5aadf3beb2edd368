import { LIMITS } from "./limits.ts";
import { formatNumber, type Text, t } from "./text/text.ts";

/** An expected failure, with a message for the user. Any other error is a bug, and keeps its stack. */
export abstract class LocalizedError extends Error {
  readonly text: Text;

  constructor(en: string, zh: string) {
    super(en);
    this.text = t(en, zh);
  }
}

/** The input is malformed or inconsistent. */
export class ValidationError extends LocalizedError {}

/** The input is valid, but exceeds a documented limit. */
export class LimitError extends LocalizedError {}

/** The move at `moveIndex` is illegal; all earlier moves are legal. */
export class IllegalMoveError extends ValidationError {
  readonly moveIndex: number;

  constructor(moveIndex: number, { en, zh }: Text) {
    super(en, zh);
    this.moveIndex = moveIndex;
  }
}

/** A script, a worker or a stored scenario is unavailable. The input is not at fault. */
export class LoadError extends LocalizedError {}

/** The page compares a message with this object to decide whether to offer a retry. */
export const SCRIPT_LOAD_MESSAGE = t(
  "Part of this page could not be loaded. Check the connection, then try again.",
  "页面的一部分没能加载。请检查网络，然后重试。",
);

/** A failed `import()` rejects with a plain `TypeError`, so only its message identifies it: Chrome and Firefox, then Safari. */
const SCRIPT_LOAD_PATTERN = /dynamically imported module|module script|JavaScript MIME type|script load denied/;

export function getErrorMessage(error: unknown): Text {
  if (error instanceof TypeError && SCRIPT_LOAD_PATTERN.test(error.message)) return SCRIPT_LOAD_MESSAGE;
  if (error instanceof LocalizedError) return error.text;
  // The page shows only the message, so the console gets the stack.
  console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  return t(`Something went wrong: ${cause}`, `出错了：${cause}`);
}

export const createSizeLimitError = (): LimitError =>
  new LimitError(
    `This is larger than the limit of ${LIMITS.bytes / 1e6} MB. Split it into parts.`,
    `内容超过了 ${LIMITS.bytes / 1e6} MB 的上限，请拆分后再试。`,
  );

/** Enforces `LIMITS.numbers` before parsing, by counting commas. */
export function checkNumberCount(text: string): void {
  let commaCount = 0;
  for (let offset = text.indexOf(","); offset >= 0; offset = text.indexOf(",", offset + 1)) {
    if (++commaCount <= LIMITS.numbers) continue;
    throw new LimitError(
      `This scenario is past the limit of ${formatNumber(LIMITS.numbers)} numbers. Keep to ${formatNumber(LIMITS.sticks)} sticks or ${formatNumber(LIMITS.cells)} cells.`,
      `这个场景超过了 ${formatNumber(LIMITS.numbers)} 个数的上限。棍最多 ${formatNumber(LIMITS.sticks)} 根，格子最多 ${formatNumber(LIMITS.cells)} 个。`,
    );
  }
}
