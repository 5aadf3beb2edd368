import { X } from "lucide";
import type { ReactNode } from "react";
import { HEADER } from "../i18n/shell.ts";
import { actions, useStore } from "../store/app-store.ts";
import { useTranslate } from "../store/hooks.ts";
import { Button } from "./controls/Button.tsx";
import { RetryLoadingButton } from "./RetryLoadingButton.tsx";

export function ErrorBanner(): ReactNode {
  const translate = useTranslate();
  const errorMessage = useStore((state) => state.errorMessage);
  return (
    errorMessage && (
      <div className="notice" role="alert">
        <p>{translate(errorMessage)}</p>
        <RetryLoadingButton message={errorMessage} />
        <Button variant="quiet" icon={X} labelVisibility="never" label={HEADER.close} onClick={actions.dismissError} />
      </div>
    )
  );
}
