import { type ReactNode, useEffect, useState } from "react";
import { SIDEBAR } from "../i18n/shell.ts";
import { actions, useStore } from "../store/app-store.ts";
import { useExplanation, useTranslate } from "../store/hooks.ts";
import { Button } from "./controls/Button.tsx";
import { RichText } from "./controls/RichText.tsx";
import { Panel } from "./panels/Panel.tsx";

/** Debounces hover, so that items crossed while the pointer moves to the card do not replace its content. */
const SHOW_DELAY_MS = 220;
const HIDE_DELAY_MS = 2200;

/** Explains the hovered item. Stays visible for `HIDE_DELAY_MS` after the hover ends, so that its button can be clicked. */
export function ExplanationCard(): ReactNode {
  const translate = useTranslate();
  const explanation = useExplanation();
  const item = useStore((state) => state.hovered?.item.join());
  const isPlaying = useStore((state) => state.isPlaying);
  const views = useStore((state) => state.views);
  const hasStatusMessage = useStore((state) => state.statusMessage !== undefined);
  const isInspectorShown = useStore((state) => state.selectedStick !== undefined);
  const isWhyToolActive = useStore((state) => state.tool === "why");
  const cursor = useStore((state) => state.presenters[explanation?.runIndex ?? 0]?.replay.cursor);
  const [debounced, setDebounced] = useState<{ explanation: typeof explanation; views: typeof views; item?: string }>();
  const [isButtonHovered, setButtonHovered] = useState(false);

  useEffect(() => {
    if (isButtonHovered && !explanation) return undefined;
    const timer = setTimeout(
      () => setDebounced({ explanation, views, item }),
      explanation ? SHOW_DELAY_MS : HIDE_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [explanation, views, item, isButtonHovered]);

  const visibleExplanation = isWhyToolActive
    ? explanation
    : debounced?.views === views && !hasStatusMessage && !isInspectorShown && !isPlaying
      ? debounced.explanation
      : undefined;
  return (
    <div
      className="board-card why"
      data-item={isWhyToolActive ? item : debounced?.item}
      data-run-index={visibleExplanation?.runIndex}
      role="status"
      aria-label={translate(SIDEBAR.explanation)}
    >
      {visibleExplanation && (
        <div className="card">
          <p>
            <RichText text={visibleExplanation.narration} />
          </p>
          {isWhyToolActive && visibleExplanation.panel && <Panel panel={visibleExplanation.panel} isInert />}
          {Boolean(visibleExplanation.step) && visibleExplanation.step !== cursor && (
            <Button
              variant="link"
              label={SIDEBAR.goToStep(visibleExplanation.step ?? 0)}
              onPointerEnter={() => setButtonHovered(true)}
              onPointerLeave={() => setButtonHovered(false)}
              onClick={() => {
                setButtonHovered(false);
                actions.goToRunStep(visibleExplanation.runIndex, visibleExplanation.step ?? 0);
              }}
            />
          )}
        </div>
      )}
    </div>
  );
}
