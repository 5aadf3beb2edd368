import { type ReactNode, useEffect, useState } from "react";
import type { Scenario } from "../../core/scenario/schema.ts";
import type { Language } from "../../core/text/text.ts";
import { EXPORT } from "../../i18n/dialogs.ts";
import { actions, getState, useStore } from "../../store/app-store.ts";
import { useLanguage } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import type { MenuContentProps } from "../controls/Menu.tsx";
import { Progress } from "../controls/Progress.tsx";
import { ErrorMessage } from "../dialogs/Dialog.tsx";
import { useJob } from "../dialogs/useJob.ts";
import { downloadBlob, downloadScenario } from "../download.ts";
import { renderPng } from "./images.ts";

export default function ExportMenu({ close }: MenuContentProps): ReactNode {
  const lang = useLanguage();
  const [csvRequest, setCsvRequest] = useState<{ scenario: Scenario; lang: Language; of: "answer" | "steps" }>();
  // A board that is played for a goal has no steps, and must not give its answer away.
  const hasRun = useStore((state) => !state.scenario.view.goal);
  const { output, error, progress } = useJob("csv", csvRequest);

  useEffect(() => {
    if (output === undefined || !csvRequest) return;
    downloadBlob(new Blob([output], { type: "text/csv" }), `-${csvRequest.of}.csv`);
    setCsvRequest(undefined);
    close();
  }, [output, csvRequest, close]);

  const withMenuClose = (action: () => unknown) => (): void => {
    close();
    action();
  };
  if (csvRequest && !error)
    return <Progress label={EXPORT.exporting} fraction={progress} onCancel={() => setCsvRequest(undefined)} />;
  return (
    <div className="items">
      <Button
        variant="quiet"
        label={EXPORT.png}
        onClick={withMenuClose(async () => {
          try {
            downloadBlob(await renderPng(), ".png");
          } catch (pngError) {
            actions.showError(pngError);
          }
        })}
      />
      {hasRun && <Button variant="quiet" label={EXPORT.gif} onClick={withMenuClose(() => actions.openDialog("gif"))} />}
      <Button variant="quiet" label={EXPORT.json} onClick={withMenuClose(downloadScenario)} />
      {hasRun &&
        (["answer", "steps"] as const).map((of) => (
          <Button
            key={of}
            variant="quiet"
            label={EXPORT[of]}
            onClick={() => setCsvRequest({ scenario: getState().scenario, lang, of })}
          />
        ))}
      <ErrorMessage text={error} />
    </div>
  );
}
