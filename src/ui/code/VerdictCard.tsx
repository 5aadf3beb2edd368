import { type ReactNode, useState } from "react";
import type { ProgramLanguage } from "../../core/problems/load-program.ts";
import { CODE } from "../../i18n/code.ts";
import {
  describeBoardRun,
  describeCheckProgress,
  describeMismatch,
  describeReport,
  IDLE_VERDICT,
  LOADING_VERDICT,
  RUNNING_VERDICT,
  STOPPED_VERDICT,
  VERDICT_LABEL,
  type Verdict,
} from "../../i18n/verdict.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { codeActions, useCodeStore } from "../../store/code/code-store.ts";
import type { CodeState } from "../../store/code/state.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { RichText } from "../controls/RichText.tsx";
import { PROBLEM } from "../problems/messages.ts";
import { copyToClipboard } from "../share.ts";

function getVerdict(state: CodeState, language: ProgramLanguage): Verdict {
  const { activity, boardCase, check, run } = state;
  if (state.loadFraction !== undefined && !check) return LOADING_VERDICT;
  if (activity === "checking") return describeCheckProgress(state.checkProgress);
  if (check) return describeReport(check.report, language);
  if (activity === "running") return RUNNING_VERDICT;
  if (state.wasStopped) return STOPPED_VERDICT;
  if (boardCase && "mismatch" in boardCase) return describeMismatch(boardCase.mismatch);
  return run && boardCase ? describeBoardRun(run.result, boardCase.expected, run.isWrong, language) : IDLE_VERDICT;
}

function getProgressFraction({ loadFraction, checkProgress: progress }: CodeState): number | undefined {
  return loadFraction ?? (progress?.phase === "testing" ? progress.passedCount / progress.totalCount : undefined);
}

function CopyInputButton({ input }: { input: string }): ReactNode {
  const [copiedInput, setCopiedInput] = useState<string>();
  async function copyInput(): Promise<void> {
    if (await copyToClipboard(input)) setCopiedInput(input);
    else actions.showErrorMessage(PROBLEM.copyFailed);
  }
  return <Button variant="link" label={copiedInput === input ? CODE.copied : CODE.copyInput} onClick={copyInput} />;
}

export function VerdictCard(): ReactNode {
  const translate = useTranslate();
  const state = useCodeStore((codeState) => codeState);
  const { activity, check, run, boardCase } = state;
  const { problem, language = "python", code } = useStore(({ scenario }) => scenario.view);
  const faultStep = run?.analysis?.wrongEntry?.step;
  const isAtFault = useStore(({ step }) => step === faultStep);
  const verdict = getVerdict(state, language);
  const isMismatch = !check && !activity && boardCase && "mismatch" in boardCase;
  // The verdict on an earlier text stays as a reminder while the user fixes it.
  const tone = check && check.code !== code ? "outdated" : verdict.tone;
  return (
    <div className={`verdict ${tone} ${verdict === IDLE_VERDICT ? "idle" : ""}`}>
      <div
        role="status"
        aria-label={translate(VERDICT_LABEL)}
        aria-busy={activity !== undefined}
        tabIndex={0}
        className="scrollable"
      >
        <h2>{translate(verdict.title)}</h2>
        <p>
          <RichText text={verdict.text} />
        </p>
      </div>
      <div className="verdict-actions">
        {check && check.report.verdict !== "accepted" && <CopyInputButton input={check.report.input} />}
        {faultStep !== undefined && !isAtFault && (
          <Button variant="link" label={CODE.goToFault} onClick={() => actions.seekStep(faultStep)} />
        )}
        {isMismatch && problem && (
          <Button variant="link" label={CODE.useSample} onClick={() => codeActions.selectProblem(problem)} />
        )}
      </div>
      {activity && <progress aria-label={translate(verdict.title)} value={getProgressFraction(state)} />}
    </div>
  );
}
