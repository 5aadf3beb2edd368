import { X } from "lucide";
import { type ReactNode, useEffect, useId, useRef } from "react";
import type { Text } from "../../core/text/text.ts";
import { HEADER } from "../../i18n/shell.ts";
import { actions } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { RetryLoadingButton } from "../RetryLoadingButton.tsx";

/** Uses the native `close()`, which restores focus to the element that opened the dialog. */
export const closeDialog = (): void => document.querySelector("dialog")?.close();

interface Props {
  title: Text;
  children: ReactNode;
  /** For a dialog that the store does not track. */
  onClose?(): void;
}

export function Dialog({ title, children, onClose = actions.closeDialog }: Props): ReactNode {
  const id = useId();
  const dialogRef = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    if (!dialogRef.current?.open) dialogRef.current?.showModal();
    dialogRef.current?.querySelector("textarea")?.focus();
  }, []);
  return (
    <dialog ref={dialogRef} aria-labelledby={id} onClose={onClose}>
      <div className="dialog-title">
        <h2 id={id}>{useTranslate()(title)}</h2>
        <Button variant="quiet" labelVisibility="never" icon={X} label={HEADER.close} onClick={closeDialog} />
      </div>
      <div className="stack">{children}</div>
    </dialog>
  );
}

export function ErrorMessage({ text }: { text?: Text }): ReactNode {
  const translate = useTranslate();
  return (
    text && (
      <p className="error-message" role="alert">
        {translate(text)} <RetryLoadingButton message={text} />
      </p>
    )
  );
}
