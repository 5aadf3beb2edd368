export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A string per language, so that a missing translation is a type error. In narration, `**this**` is bold. */
export type Text = Readonly<Record<Language, string>>;

export const t = (en: string, zh: string): Text => ({ en, zh });

export const translateText = (text: Text | string | number, lang: Language): string =>
  typeof text === "object" ? text[lang] : typeof text === "number" ? formatNumber(text) : text;

export const EMPTY_TEXT = t("", "");

/** Converts full-width forms, no-break spaces and typographic minus signs to ASCII. Superscripts are unchanged. */
export const normalizeTypography = (text: string): string =>
  text.replace(/[\uFF01-\uFF5E\u3000\u00A0\u202F]/g, (char) => char.normalize("NFKC")).replace(/[−–]/g, "-");

export const stripBold = (text: string): string => text.replaceAll("**", "");

/** Concatenates `sentences`, skipping false, undefined and empty ones. */
export function joinSentences(...sentences: (Text | false | undefined)[]): Text {
  const present = sentences.filter((sentence): sentence is Text => typeof sentence === "object" && sentence.en !== "");
  return t(present.map((sentence) => sentence.en).join(" "), present.map((sentence) => sentence.zh).join(""));
}

/** Formats with thousands separators and at most two decimal places. */
export function formatNumber(value: number): string {
  if (!Number.isFinite(value)) return value < 0 ? "−∞" : "∞";
  const digits = String(Math.round(Math.abs(value) * 100) / 100).replace(/\B(?=(\d{3})+(?!\d))/g, ",");
  return value < 0 && digits !== "0" ? `−${digits}` : digits;
}

export const formatPercent = (fraction: number): string => `${formatNumber(100 * fraction)}%`;

/** "1 stick", "2 sticks". */
export const formatCount = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

const MAX_LISTED_ITEMS = 6;

/** "3, 5 and 8"; items beyond `MAX_LISTED_ITEMS` are replaced by their count. */
export function formatList(items: readonly (number | string)[]): Text {
  const listed = items.slice(0, MAX_LISTED_ITEMS);
  const omittedCount = items.length - listed.length;
  if (omittedCount > 0)
    return t(
      `${listed.join(", ")} and ${formatNumber(omittedCount)} more`,
      `${listed.join("、")} 及另外 ${formatNumber(omittedCount)} 个`,
    );
  const last = listed.pop() ?? "";
  return t(listed.length ? `${listed.join(", ")} and ${last}` : `${last}`, [...listed, last].join("、"));
}

/** Formats an input value for an error message, truncated to 60 characters. */
export function formatValue(value: unknown): string {
  if (Array.isArray(value) && value.length > 8) return `[…] (${formatNumber(value.length)})`;
  const formatPart = (part: unknown): string =>
    typeof part === "string" ? `"${part}"` : typeof part === "object" && part ? "…" : String(part);
  const text = Array.isArray(value) ? `[${value.map(formatPart).join(", ")}]` : formatPart(value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
