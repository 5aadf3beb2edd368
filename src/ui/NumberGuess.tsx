import { type ReactNode, useState } from "react";
import { PREDICT } from "../i18n/shell.ts";
import { actions, getState } from "../store/app-store.ts";
import { useTranslate } from "../store/hooks.ts";
import { Button } from "./controls/Button.tsx";
import { parseNumberInput } from "./controls/fields.tsx";

/** An embed moves the focus only if the reader is already in its frame, and never scrolls its host page. */
function focusGuessInput(input: HTMLInputElement | null): void {
  if (!getState().scenario.view.embed || document.hasFocus()) input?.focus({ preventScroll: true });
}

export default function NumberGuess(): ReactNode {
  const translate = useTranslate();
  const [text, setText] = useState("");
  const value = parseNumberInput(text, true);
  const submitValue = (): unknown => typeof value === "number" && actions.submitGuess(value);
  return (
    <>
      <input
        className="guess"
        inputMode="numeric"
        aria-label={translate(PREDICT.yourAnswer)}
        ref={focusGuessInput}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key }) => key === "Enter" && submitValue()}
      />
      <Button label={PREDICT.check} disabled={typeof value !== "number"} onClick={submitValue} />
    </>
  );
}
