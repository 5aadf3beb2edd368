import { type ReactNode, useState } from "react";
import { SCRIPT_LOAD_MESSAGE } from "../core/errors.ts";
import { type Text, t } from "../core/text/text.ts";
import { TIMELINE } from "../i18n/shell.ts";
import { Button } from "./controls/Button.tsx";
import { retryLoading } from "./retry-loading.ts";

const LABELS = {
  idle: TIMELINE.retry,
  pending: t("Connecting…", "正在连接…"),
  failed: t("No connection.\nTry again", "仍未连上，重试"),
};

/** Goes beside an error message. Renders nothing unless `message` reports a script that could not be fetched. */
export function RetryLoadingButton({ message }: { message?: Text }): ReactNode {
  const [status, setStatus] = useState<keyof typeof LABELS>("idle");
  async function handleClick(): Promise<void> {
    setStatus("pending");
    setStatus((await retryLoading()) ? "idle" : "failed");
  }
  return (
    message === SCRIPT_LOAD_MESSAGE && (
      <Button
        style={{ whiteSpace: "pre", lineHeight: 1.15 }}
        aria-live="polite"
        label={LABELS[status]}
        onClick={handleClick}
      />
    )
  );
}
