import type { ReactNode } from "react";
import { type Scenario, withView } from "../../../core/scenario/schema.ts";
import { IMPORT } from "../../../i18n/import.ts";
import { TIMELINE } from "../../../i18n/shell.ts";
import { actions } from "../../../store/app-store.ts";
import { useTranslate } from "../../../store/hooks.ts";
import { Button } from "../../controls/Button.tsx";
import { BoardThumbnail, describeScenario } from "../BoardThumbnail.tsx";
import { closeDialog } from "../Dialog.tsx";

const PREVIEW_SIZE = { width: 560, height: 220 };

export function BoardPreview({ scenario }: { scenario: Scenario }): ReactNode {
  const translate = useTranslate();
  return (
    <figure className="preview">
      <BoardThumbnail scenario={scenario} size={PREVIEW_SIZE} />
      <figcaption role="status">{translate(describeScenario(scenario))}</figcaption>
    </figure>
  );
}

/** `scenario` is undefined while the preview is out of date. */
export function ConfirmButtons({ scenario }: { scenario?: Scenario }): ReactNode {
  function replaceBoard(): void {
    if (!scenario) return;
    closeDialog();
    void actions.openScenario(withView(scenario, { embed: false }));
  }
  return (
    <div className="row import-actions">
      <Button variant="primary" label={IMPORT.open} disabled={!scenario} onClick={replaceBoard} />
      <Button label={TIMELINE.cancel} onClick={closeDialog} />
    </div>
  );
}
