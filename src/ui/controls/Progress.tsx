import type { ReactNode } from "react";
import type { Text } from "../../core/text/text.ts";
import { TIMELINE } from "../../i18n/shell.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "./Button.tsx";

export function Progress({
  label,
  fraction,
  onCancel,
}: {
  label: Text;
  fraction?: number;
  onCancel(): void;
}): ReactNode {
  const text = useTranslate()(label);
  return (
    <div className="progress">
      <span>{text}</span>
      <progress aria-label={text} value={fraction || undefined} />
      <Button label={TIMELINE.cancel} onClick={onCancel} />
    </div>
  );
}
