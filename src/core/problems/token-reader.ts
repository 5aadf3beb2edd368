import { createSizeLimitError, LimitError, ValidationError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { formatNumber, formatValue, normalizeTypography, type Text, t } from "../text/text.ts";

/** Tokens are separated by white space, or by the delimiters and quotes that a spreadsheet writes. */
const TOKEN_PATTERN = /[^\s,;"]+/g;
const DECIMAL_PATTERN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** A line that holds no data: words without digits, or a numbered heading such as "Sample Input 1". */
const TITLE_PATTERN = /^(?:[^\d\p{L}]*\p{L}\D*|\D*(?:input|sample|example|输入|样例|示例)[\s#]*\d{1,2}[\s:,;"]*)$/iu;
const MAX_TITLE_LENGTH = 200;
const MAX_EXACT_DIGITS = 15;
const ZERO_CODE = 48;
const END_OF_INPUT = t("the end of the input", "输入结束");

/** Names a value in an error message. A function defers the formatting to the error path. */
export type ValueName = string | (() => Text);

/** A space, a line feed or a carriage return. */
const isBlankCode = (code: number): boolean => code === 32 || code === 10 || code === 13;

/** The offset of the first line of data, or 0 if there is none. */
function skipTitleLines(text: string): number {
  for (const { 0: line, index } of text.matchAll(/[^\s,;"].*/g))
    if (line.length > MAX_TITLE_LENGTH || !TITLE_PATTERN.test(line)) return index;
  return 0;
}

/** Reads the tokens of an input text in order. */
export class TokenReader {
  private readonly text: string;
  /** The range of the last token read, which is empty at the end of the input. */
  private tokenStart = 0;
  private tokenEnd: number;

  constructor(text: string) {
    if (text.length > LIMITS.bytes) throw createSizeLimitError();
    this.text = normalizeTypography(text);
    this.tokenEnd = skipTitleLines(this.text);
  }

  /** Returns the next token, or "" at the end of the input. */
  readToken(): string {
    TOKEN_PATTERN.lastIndex = this.tokenEnd;
    const match = TOKEN_PATTERN.exec(this.text);
    this.tokenStart = match?.index ?? this.tokenEnd;
    if (match) this.tokenEnd = TOKEN_PATTERN.lastIndex;
    return match?.[0] ?? "";
  }

  /** Whether another token follows; with `isSameLine`, before the next line break. */
  hasToken(isSameLine: boolean = false): boolean {
    TOKEN_PATTERN.lastIndex = this.tokenEnd;
    const match = TOKEN_PATTERN.exec(this.text);
    return match !== null && !(isSameLine && /[\r\n]/.test(this.text.slice(this.tokenEnd, match.index)));
  }

  /** Consumes the next token only if it is `expected`, and returns whether it was. */
  skipToken(expected: string): boolean {
    const { tokenEnd } = this;
    if (this.readToken() === expected) return true;
    this.tokenEnd = tokenEnd;
    return false;
  }

  expectEnd(): void {
    if (this.readToken()) throw this.createError(END_OF_INPUT);
  }

  /** Returns NaN unless the next token is a decimal number. Never returns −0. */
  readNumber(): number {
    const value = this.readPlainDecimal();
    if (!Number.isNaN(value)) return value;
    const token = this.readToken();
    return DECIMAL_PATTERN.test(token) ? Number(token) + 0 : Number.NaN;
  }

  /**
   * The allocation-free path for a token such as -12.5 between spaces or line breaks; otherwise consumes nothing and
   * returns NaN. Both operands of the division are exact, so the result equals that of `Number`.
   */
  private readPlainDecimal(): number {
    const { text } = this;
    let start = this.tokenEnd;
    while (isBlankCode(text.charCodeAt(start))) start++;
    const sign = text[start] === "-" ? -1 : 1;
    let end = sign < 0 ? start + 1 : start;
    let mantissa = 0;
    let digitCount = 0;
    /** 0 until the decimal point. */
    let divisor = 0;
    for (; end < text.length; end++) {
      const digit = text.charCodeAt(end) - ZERO_CODE;
      if (digit >= 0 && digit <= 9) {
        mantissa = 10 * mantissa + digit;
        divisor *= 10;
        digitCount++;
      } else if (divisor === 0 && text[end] === ".") divisor = 1;
      else break;
    }
    if (digitCount === 0 || digitCount > MAX_EXACT_DIGITS || !isBlankCode(text.charCodeAt(end))) return Number.NaN;
    this.tokenStart = start;
    this.tokenEnd = end;
    return (sign * mantissa) / (divisor || 1) + 0;
  }

  readInteger(name: ValueName, min: number, max: number): number {
    const value = this.readNumber();
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    const { en, zh } = typeof name === "string" ? t(name, name) : name();
    const [minText, maxText] = [formatNumber(min), formatNumber(max)];
    throw this.createError(
      t(`${en}, a whole number from ${minText} to ${maxText}`, `${zh}（${minText} 到 ${maxText} 的整数）`),
      { isLimit: value > max },
    );
  }

  readIntegers(noun: Text, count: number, min: number, max: number): number[] {
    return Array.from({ length: count }, (_, index) =>
      this.readInteger(() => formatOrdinal(noun, index, count), min, max),
    );
  }

  /** An error at the last token read. `actual` defaults to that token. */
  createError(expected: Text, { actual, isLimit }: { actual?: string; isLimit?: boolean } = {}): Error {
    const { text, tokenStart, tokenEnd } = this;
    let line = 1;
    for (const _ of text.slice(0, tokenStart).matchAll(/\r\n?|\n/g)) line++;
    const token = actual ?? text.slice(tokenStart, tokenEnd);
    const found = token ? t(formatValue(token), ` ${formatValue(token)}`) : END_OF_INPUT;
    return new (isLimit ? LimitError : ValidationError)(
      `Line ${line}: expected ${expected.en}, but found ${found.en}.`,
      `第 ${line} 行：应为${/^\w/.test(expected.zh) ? " " : ""}${expected.zh}，实际是${found.zh}。`,
    );
  }
}

/** "height 3 of 5", for the zero-based `index`. */
export const formatOrdinal = (noun: Text, index: number, count: number): Text =>
  t(
    `${noun.en} ${formatNumber(index + 1)} of ${formatNumber(count)}`,
    `第 ${formatNumber(index + 1)}/${formatNumber(count)} ${noun.zh}`,
  );

/** Runs `readInput` on `text`, and rejects any token that it leaves unread. */
export function parseTokens<Input>(text: string, readInput: (reader: TokenReader) => Input): Input {
  const reader = new TokenReader(text);
  const input = readInput(reader);
  reader.expectEnd();
  return input;
}
