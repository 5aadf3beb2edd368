/** Whether `text` begins with a link. */
export const isLink = (text: string): boolean => /^(\S*(#|%23)[a-z]+(=|%3[Dd])|(v|game)=)/.test(text);

const LINK_START = "(?:#|%23)[a-z]+(?:=|%3[Dd])|^(?:v|game)=";
/** White space, markup and Chinese prose end a link, except for a space inside a list or before a key. */
const LINK_PART = String.raw`[^\s<>"#\u4e00-\u9fff]*`;
const LINK_PATTERN = new RegExp(
  String.raw`(?:${LINK_START})${LINK_PART}(?:(?:(?<=,) +(?=-?\d)| +&)${LINK_PART})*`,
  "g",
);

/** Returns the hashes of the distinct links in one line. Markdown and HTML often repeat a link as its label. */
export const findLinks = (line: string): string[] => [
  ...new Map(
    (line.trim().replaceAll("](", " ").match(LINK_PATTERN) ?? []).map((link) => [
      link.replace(/\)$/, ""),
      link.replace(/^%23/, "#"),
    ]),
  ).values(),
];

export const removeLinks = (line: string): string => line.trim().replace(LINK_PATTERN, "");
