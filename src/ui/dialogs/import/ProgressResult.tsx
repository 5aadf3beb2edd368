import type { ReactNode } from "react";
import { PUZZLES } from "../../../i18n/puzzles.ts";
import { useTranslate } from "../../../store/hooks.ts";
import { Button } from "../../controls/Button.tsx";
import { useProgressImport } from "../../puzzles/useProgressImport.ts";
import { ErrorMessage } from "../Dialog.tsx";

/** Offers to merge `text`, the content of a progress file. */
export default function ProgressResult({ text }: { text: string }): ReactNode {
  const translate = useTranslate();
  const { message, errorMessage, importFile } = useProgressImport();
  return (
    <>
      <p role="status">{translate(message ?? PUZZLES.loadOffer)}</p>
      <ErrorMessage text={errorMessage} />
      <div className="row">
        <Button variant="primary" label={PUZZLES.load} onClick={() => importFile(new Blob([text]))} />
      </div>
    </>
  );
}
