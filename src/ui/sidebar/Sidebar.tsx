import { ChevronDown, ChevronUp } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { Icon } from "../../canvas/Icon.tsx";
import { getAlgorithmEntry } from "../../core/registry.ts";
import { SCREEN } from "../../i18n/screen.ts";
import { SIDEBAR } from "../../i18n/shell.ts";
import { useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { selectIsAnswerShown } from "../../store/selectors.ts";
import { createLazyComponent } from "../lazy-component.tsx";
import { ComparedStages, Stage } from "../stage/Stage.tsx";
import { useIsCompact } from "../useIsCompact.ts";
import { AlgorithmPicker, MethodSwitch } from "./AlgorithmPicker.tsx";
import { Options } from "./Options.tsx";
import { Answer, RunDetails } from "./RunDetails.tsx";
import { TimelineLinks } from "./TimelineLinks.tsx";

const PresentBar = createLazyComponent(() => import("../present/PresentBar.tsx"));

/** From this viewport height, the sheet starts expanded. */
const MIN_EXPANDED_HEIGHT_PX = 960;

function SheetHandle({ isExpanded, onClick }: { isExpanded: boolean; onClick(): void }): ReactNode {
  const translate = useTranslate();
  const title = useStore(({ scenario }) => (scenario.solver.vs ? SIDEBAR.compare : getAlgorithmEntry(scenario).title));
  const length = useStore((state) => state.timeline?.length ?? 0);
  const step = useStore((state) => Math.min(state.step, length));
  return (
    <button type="button" className="sheet-handle" aria-expanded={isExpanded} onClick={onClick}>
      <Icon shape={isExpanded ? ChevronDown : ChevronUp} />
      <b>{translate(title)}</b>
      <span>{translate(SCREEN.sheetStep(step, length))}</span>
    </button>
  );
}

/** Beside the board or, on a small screen, a sheet under it that also holds the stage. */
export function Sidebar(): ReactNode {
  const translate = useTranslate();
  const isCompact = useIsCompact();
  const [isExpanded, setExpanded] = useState(innerHeight >= MIN_EXPANDED_HEIGHT_PX);
  const isWhyToolActive = useStore((state) => state.tool === "why");
  // Why? is used on the board, and is left from the toolbar, which an expanded sheet hides.
  useEffect(() => void (isWhyToolActive && setExpanded(false)), [isWhyToolActive]);
  const isCompared = useStore((state) => state.scenario.solver.vs !== undefined);
  const isPresenting = useStore((state) => state.scenario.view.present);
  const isAnswerShown = useStore(selectIsAnswerShown);
  const runIndexes = isCompared ? [0, 1] : [0];
  return (
    <aside aria-label={translate(SIDEBAR.label)} className={isCompact && isExpanded ? "expanded" : undefined}>
      {isPresenting && <PresentBar />}
      {isCompact && <SheetHandle isExpanded={isExpanded} onClick={() => setExpanded(!isExpanded)} />}
      {isCompact && !isExpanded ? (
        isAnswerShown && !isCompared && <Answer runIndex={0} />
      ) : (
        <div className="sidebar-body">
          <AlgorithmPicker />
          {isCompact && (isCompared ? <ComparedStages /> : <Stage />)}
          {isCompared ? <TimelineLinks /> : <MethodSwitch />}
          {!isPresenting && !isCompared && <Options />}
          {runIndexes.map((runIndex) => (
            <RunDetails key={runIndex} runIndex={runIndex} isCompared={isCompared}>
              {!isCompared && <TimelineLinks />}
            </RunDetails>
          ))}
          {!isPresenting && isCompared && <Options />}
        </div>
      )}
    </aside>
  );
}
