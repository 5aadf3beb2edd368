import { type ReactNode, useMemo, useState } from "react";
import { type AnyProblem, PROBLEMS } from "../../core/problems/index.ts";
import type { Scenario } from "../../core/scenario/schema.ts";
import { joinSentences } from "../../core/text/text.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { closeDialog, Dialog, ErrorMessage } from "../dialogs/Dialog.tsx";
import { useJob } from "../dialogs/useJob.ts";
import { PROBLEM } from "./messages.ts";

/** Laying out a longer text in a textarea blocks the page, so it is shown abridged, as the placeholder. */
const MAX_EDITABLE_LENGTH = 50_000;

interface Props {
  id: string;
  problem: AnyProblem;
  /** The input that the board stands for, if it fits. */
  boardText?: string;
  onOpen(scenario: Scenario): void;
  onClose(): void;
}

export function InputDialog({ id, problem, boardText = "", onOpen, onClose }: Props): ReactNode {
  const translate = useTranslate();
  // Only the initial value: a `boardText` that arrives later must not change the field while the user types.
  const [text, setText] = useState(boardText);
  const source = useMemo(() => (text.trim() === "" ? undefined : { id, text }), [id, text]);
  const { output: scenario, error } = useJob("readProblem", source);
  const { title, sameFormatAs } = PROBLEMS[id];
  const isEditable = text.length <= MAX_EDITABLE_LENGTH;

  return (
    <Dialog title={title} onClose={onClose}>
      <dl className="problem-formats">
        <dt>{translate(PROBLEM.input)}</dt>
        <dd>
          {translate(
            joinSentences(problem.inputFormat, sameFormatAs !== undefined && PROBLEM.sameFormatAs(sameFormatAs)),
          )}
        </dd>
        <dt>{translate(PROBLEM.output)}</dt>
        <dd>{translate(problem.outputFormat)}</dd>
      </dl>
      <textarea
        aria-label={translate(PROBLEM.input)}
        rows={8}
        spellCheck={false}
        placeholder={isEditable ? problem.sample : `${text.slice(0, 120)}…`}
        value={isEditable ? text : ""}
        onFocus={({ target }) => text === boardText && target.select()}
        onChange={({ target }) => setText(target.value)}
        onPaste={(event) => {
          const pastedText = event.clipboardData.getData("text/plain");
          if (pastedText.length <= MAX_EDITABLE_LENGTH) return;
          event.preventDefault();
          setText(pastedText);
        }}
      />
      <ErrorMessage text={error} />
      <div className="row">
        <Button
          variant="primary"
          label={PROBLEM.show}
          isAriaDisabled={!scenario}
          onClick={() => {
            closeDialog();
            if (scenario) onOpen(scenario);
          }}
        />
        <Button label={PROBLEM.useSample} onClick={() => setText(problem.sample)} />
      </div>
    </Dialog>
  );
}
