import type { ReactNode } from "react";
import type { Text } from "../../core/text/text.ts";
import { useTranslate } from "../../store/hooks.ts";

/** Renders `**bold**` spans of `text` as <b> elements. `text` is never parsed as HTML. */
export function RichText({ text }: { text: Text | string }): ReactNode {
  const parts = useTranslate()(text).split("**");
  return parts.map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part));
}
