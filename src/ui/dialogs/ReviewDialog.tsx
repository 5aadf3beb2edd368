import { type ReactNode, useState } from "react";
import type { Review } from "../../core/analysis/review.ts";
import { createTablePanel } from "../../core/contracts/panel.ts";
import { joinSentences } from "../../core/text/text.ts";
import { REVIEW } from "../../i18n/dialogs.ts";
import { TIMELINE, TOOLS } from "../../i18n/shell.ts";
import { actions, getState } from "../../store/app-store.ts";
import { Button } from "../controls/Button.tsx";
import { Progress } from "../controls/Progress.tsx";
import { RichText } from "../controls/RichText.tsx";
import { Table } from "../panels/Table.tsx";
import { closeDialog, Dialog, ErrorMessage } from "./Dialog.tsx";
import { useJob } from "./useJob.ts";

/** Rewinds to the state before move `moveIndex`. If `algo` is given, plays that algorithm's moves from there. */
function rewindToMove(moveIndex: number, algo?: string): void {
  closeDialog();
  if (algo) actions.playBestMoves(moveIndex, algo);
  else actions.rewindGame(moveIndex);
}

function ReviewTable({ referenceTitle, moves, mistake, isProven }: Review): ReactNode {
  const rows = moves.map(({ name, loss }, moveIndex) => ({
    tone: moveIndex === mistake?.index ? ("focus" as const) : undefined,
    cells: [moveIndex + 1, name, loss ?? REVIEW.best],
  }));
  return (
    <>
      <p>
        <RichText
          text={
            mistake ? REVIEW.mistake(mistake.index + 1, moves[mistake.index].name, mistake.bestMove) : REVIEW.noMistakes
          }
        />
      </p>
      <Table
        panel={{
          ...createTablePanel(TOOLS.review, [REVIEW.move, REVIEW.played, REVIEW.cost], rows),
          activeRow: mistake?.index,
        }}
      />
      <p className="description">
        <RichText text={joinSentences(REVIEW.reference(referenceTitle), !isProven && REVIEW.unproven)} />
      </p>
      {mistake && (
        <div className="row">
          <Button
            variant="primary"
            label={REVIEW.playBestMoves}
            onClick={() => rewindToMove(mistake.index, mistake.algo)}
          />
          <Button label={REVIEW.retry} onClick={() => rewindToMove(mistake.index)} />
        </div>
      )}
    </>
  );
}

export default function ReviewDialog(): ReactNode {
  const [scenario] = useState(getState().scenario);
  const { output, error, progress } = useJob("review", scenario);
  return (
    <Dialog title={TOOLS.review}>
      <ErrorMessage text={error} />
      {output ? (
        <ReviewTable {...output} />
      ) : (
        !error && <Progress label={TIMELINE.solving} fraction={progress} onCancel={closeDialog} />
      )}
    </Dialog>
  );
}
