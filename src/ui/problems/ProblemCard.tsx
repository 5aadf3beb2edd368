import { Check, ChevronLeft, ChevronRight, ClipboardPaste, Code, Copy, X } from "lucide";
import { type ReactNode, useMemo, useState } from "react";
import { PROBLEMS } from "../../core/problems/index.ts";
import { formatNumber, type Text } from "../../core/text/text.ts";
import { actions, getState, useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { selectIsAnswerHidden } from "../../store/selectors.ts";
import { OPEN_AS_CODE_LABEL, openAsCode } from "../code/open-as-code.ts";
import { Button } from "../controls/Button.tsx";
import { NumberField } from "../controls/fields.tsx";
import { useJob } from "../dialogs/useJob.ts";
import { copyToClipboard } from "../share.ts";
import { InputDialog } from "./InputDialog.tsx";
import { PROBLEM } from "./messages.ts";
import { useProblem } from "./useProblem.ts";
import "./problems.css";

const MAX_DISPLAYED_LENGTH = 5_000;

function CasePicker({ caseCount }: { caseCount?: number }): ReactNode {
  const caseNumber = useStore((state) => state.scenario.view.case);
  const renderStepButton = (icon: typeof X, label: Text, target: number): ReactNode => (
    <Button
      variant="quiet"
      labelVisibility="never"
      icon={icon}
      label={label}
      isAriaDisabled={target < 1 || target > (caseCount ?? 0)}
      onClick={() => actions.selectProblemCase(target)}
    />
  );
  return (
    <div className="case-picker">
      {renderStepButton(ChevronLeft, PROBLEM.previousCase, caseNumber - 1)}
      <NumberField
        label={PROBLEM.case}
        value={caseNumber}
        onCommit={(value) => value !== undefined && actions.selectProblemCase(value as number)}
      />
      <span>/ {caseCount ? formatNumber(caseCount) : "…"}</span>
      {renderStepButton(ChevronRight, PROBLEM.nextCase, caseNumber + 1)}
    </div>
  );
}

/** `output` is undefined while it is being computed. */
function Output({ output }: { output?: string }): ReactNode {
  const translate = useTranslate();
  const [copiedOutput, setCopiedOutput] = useState<string>();
  const isCopied = output !== undefined && output === copiedOutput;
  const omittedCount = (output?.length ?? 0) - MAX_DISPLAYED_LENGTH;

  async function copyOutput(): Promise<void> {
    if (await copyToClipboard(output as string)) setCopiedOutput(output);
    else actions.showErrorMessage(PROBLEM.copyFailed);
  }

  return (
    <div className="problem-output">
      <span className="heading" aria-hidden>
        {translate(PROBLEM.output)}
      </span>
      <output
        className="scrollable"
        aria-live="off"
        aria-label={translate(PROBLEM.output)}
        aria-busy={!output}
        tabIndex={0}
      >
        {output?.slice(0, MAX_DISPLAYED_LENGTH) ?? "…"}
        {omittedCount > 0 && <i>{translate(PROBLEM.omitted(omittedCount))}</i>}
      </output>
      <Button
        variant="quiet"
        labelVisibility="never"
        icon={isCopied ? Check : Copy}
        label={isCopied ? PROBLEM.copied : PROBLEM.copy}
        isAriaDisabled={output === undefined}
        onClick={copyOutput}
        onBlur={() => setCopiedOutput(undefined)}
      />
    </div>
  );
}

export default function ProblemCard(): ReactNode {
  const translate = useTranslate();
  const { board, rules, play, view } = useStore((state) => state.scenario);
  const id = view.problem ?? "";
  const problem = useProblem(id);
  const isAnswerHidden = useStore(selectIsAnswerHidden);
  const [isEditing, setIsEditing] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are the parts of the scenario that the output depends on
  const scenario = useMemo(() => getState().scenario, [board, rules, play, id, view.input, view.case]);
  const { output: solution, error } = useJob("solveProblem", problem && scenario);
  // Kept while the job runs, so that the case picker keeps the keyboard focus.
  const [caseCount, setCaseCount] = useState<number>();
  if (solution && solution.caseCount !== caseCount) setCaseCount(solution.caseCount);
  if (!problem) return null;

  const solved = solution && "output" in solution ? solution : undefined;
  const failure = isAnswerHidden ? PROBLEM.hidden : solution && "mismatch" in solution ? solution.mismatch : error;
  return (
    <>
      <section className="lesson problem" aria-label={translate(PROBLEM.label)}>
        <h2>
          <small>{translate(PROBLEM.label)}</small> {translate(PROBLEMS[id].title)}
        </h2>
        {problem.replaceCase && view.input.length > 0 && <CasePicker caseCount={caseCount} />}
        <div className="row">
          <Button variant="quiet" labelVisibility="wide" icon={Code} label={OPEN_AS_CODE_LABEL} onClick={openAsCode} />
          <Button variant="quiet" icon={ClipboardPaste} label={PROBLEM.editInput} onClick={() => setIsEditing(true)} />
          <Button
            variant="quiet"
            labelVisibility="never"
            icon={X}
            label={PROBLEM.close}
            onClick={() => actions.updateView({ problem: undefined, input: [], case: 1 })}
          />
        </div>
        <div className="problem-body">
          <p className="scrollable" tabIndex={0}>
            {translate(problem.statement)}
          </p>
          {failure ? (
            <p className="problem-mismatch scrollable" role="status" tabIndex={0}>
              <b>{translate(PROBLEM.noOutput)}</b> {translate(failure)}
            </p>
          ) : (
            <Output output={solved?.output} />
          )}
        </div>
      </section>
      {isEditing && (
        <InputDialog
          id={id}
          problem={problem}
          boardText={solved?.input}
          onOpen={actions.openScenario}
          onClose={() => setIsEditing(false)}
        />
      )}
    </>
  );
}
