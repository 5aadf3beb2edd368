import { type ReactNode, useEffect, useState } from "react";
import { type Scenario, withKeys } from "../../core/scenario/schema.ts";
import { joinSentences } from "../../core/text/text.ts";
import { COUNTEREXAMPLE } from "../../i18n/dialogs.ts";
import { SIDEBAR } from "../../i18n/shell.ts";
import { actions, getState } from "../../store/app-store.ts";
import { Button } from "../controls/Button.tsx";
import { Progress } from "../controls/Progress.tsx";
import { RichText } from "../controls/RichText.tsx";
import { closeDialog, Dialog, ErrorMessage } from "./Dialog.tsx";
import { useJob } from "./useJob.ts";

const createSearchInput = (scenario: Scenario): { scenario: Scenario; seed: number } => ({
  scenario,
  seed: Math.floor(Math.random() * 2 ** 31),
});

export default function CounterexampleDialog(): ReactNode {
  const [input, setInput] = useState(() => createSearchInput(getState().scenario));
  const { output, error, progress } = useJob("counterexample", input);

  useEffect(() => {
    if (!output?.isFound) return;
    closeDialog();
    actions.replaceScenario(
      withKeys(output.scenario, {
        step: 0,
        lesson: getState().scenario.view.lesson,
        predict: false,
        right: [],
        wrong: [],
      }),
    );
    actions.showStatusMessage({ narration: joinSentences(output.failure, COUNTEREXAMPLE.found(output.attemptCount)) });
  }, [output]);

  const notFoundResult = output && !output.isFound ? output : undefined;
  const retry = notFoundResult?.retry;
  return (
    <Dialog title={SIDEBAR.counterexample}>
      <ErrorMessage text={error} />
      {!output && !error && <Progress label={COUNTEREXAMPLE.searching} fraction={progress} onCancel={closeDialog} />}
      <p role="status">
        {notFoundResult && (
          <RichText
            text={joinSentences(
              COUNTEREXAMPLE.notFound(notFoundResult.attemptCount),
              notFoundResult.impossibilityReason ?? COUNTEREXAMPLE.noProof,
            )}
          />
        )}
      </p>
      {retry && (
        <Button
          variant="primary"
          label={retry.label}
          onClick={() => setInput(createSearchInput(withKeys(input.scenario, retry.keys)))}
        />
      )}
    </Dialog>
  );
}
