import { ChevronDown, ChevronUp } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import type { CourseText } from "../../core/course/course.ts";
import type { Text } from "../../core/text/text.ts";
import { COURSE } from "../../i18n/dialogs.ts";
import { getState, useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { selectIsAtStart } from "../../store/selectors.ts";
import { Button } from "../controls/Button.tsx";
import { useIsCompact } from "../useIsCompact.ts";
import "./course.css";
import "./marks.css";

interface Props {
  label: Text;
  title?: CourseText;
  buttons: ReactNode;
  /** Stays in view while the text is folded. */
  footer?: ReactNode;
  /** The text unfolds when it gains its conclusion. */
  hasConclusion: boolean;
  /** Opens the previous or the next page. */
  onTurn(offset: number): void;
  children: ReactNode;
}

/** In Present, a clicker's keys turn the page once they can take no more steps. */
function usePageTurning(onTurn: Props["onTurn"]): void {
  useEffect(() => {
    function handleKeyDown(event: KeyboardEvent): void {
      const state = getState();
      const { scenario, step, timeline, isSolving } = state;
      if (!scenario.view.present || isSolving || (event.target as Element).closest("dialog")) return;
      const isForward = event.key === "PageDown" && step >= (timeline?.length ?? 0);
      if (!isForward && !(event.key === "PageUp" && selectIsAtStart(state))) return;
      event.preventDefault();
      onTurn(isForward ? 1 : -1);
    }
    addEventListener("keydown", handleKeyDown, { capture: true });
    return () => removeEventListener("keydown", handleKeyDown, { capture: true });
  }, [onTurn]);
}

/** The card above the board, for a page of any course. */
export function PageCard({ label, title, buttons, footer, hasConclusion, onTurn, children }: Props): ReactNode {
  const translate = useTranslate();
  const isCompact = useIsCompact();
  const position = useStore(({ step, substep, scenario }) => String([step, substep, scenario.play.moves.length]));
  const [initialPosition] = useState(position);
  const hasStarted = position !== initialPosition;
  const [isFolded, setFolded] = useState(false);
  // A small screen cannot fit both the text and the board, so the first step or move folds the text.
  useEffect(() => {
    if (isCompact && hasStarted) setFolded(true);
  }, [isCompact, hasStarted]);
  useEffect(() => {
    if (hasConclusion) setFolded(false);
  }, [hasConclusion]);
  usePageTurning(onTurn);
  return (
    <section className="lesson" aria-label={translate(label)}>
      <h2>
        <small>{translate(label)}</small> {title && translate(title)}
      </h2>
      <div className="row">
        <Button
          variant="quiet"
          labelVisibility="never"
          icon={isFolded ? ChevronDown : ChevronUp}
          label={isFolded ? COURSE.unfold : COURSE.fold}
          aria-expanded={!isFolded}
          onClick={() => setFolded(!isFolded)}
        />
        {buttons}
      </div>
      <div className="lesson-body scrollable" tabIndex={0} hidden={isFolded}>
        {children}
      </div>
      {footer}
    </section>
  );
}
