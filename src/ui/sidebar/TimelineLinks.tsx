import { Columns2, Play } from "lucide";
import type { ReactNode } from "react";
import { SIDEBAR } from "../../i18n/shell.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { selectIsAnswerShown } from "../../store/selectors.ts";
import { Button } from "../controls/Button.tsx";

/** Links to the first difference of two runs or, once the user has started on a run, to its chapters. */
export function TimelineLinks(): ReactNode {
  const translate = useTranslate();
  const presenter = useStore((state) => state.presenters.at(0));
  const difference = useStore((state) => state.timeline?.difference);
  const hasStarted = useStore((state) => state.step > 0 || selectIsAnswerShown(state));
  const chapters = Object.entries(presenter?.algorithm.chapters ?? {}).filter(
    ([kind]) => hasStarted && !difference && presenter?.replay.findNextStep(kind),
  );
  return (
    <div className="timeline-links">
      {chapters.map(
        ([kind, label]) =>
          label && (
            <Button key={kind} variant="link" icon={Play} label={label} onClick={() => actions.playChapter(kind)} />
          ),
      )}
      {difference &&
        (difference.step > 0 ? (
          <Button
            variant="link"
            icon={Columns2}
            label={SIDEBAR.difference}
            onClick={() => actions.seekStep(difference.step)}
          />
        ) : (
          <p className="description">{translate(SIDEBAR.noDifference)}</p>
        ))}
    </div>
  );
}
