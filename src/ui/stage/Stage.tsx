import { type ReactNode, useState } from "react";
import type { Panel as PanelData } from "../../core/contracts/panel.ts";
import { type Text, t } from "../../core/text/text.ts";
import { SCREEN } from "../../i18n/screen.ts";
import { TIMELINE } from "../../i18n/shell.ts";
import { useStore } from "../../store/app-store.ts";
import { useTranslate, useView } from "../../store/hooks.ts";
import { selectIsAnswerHidden } from "../../store/selectors.ts";
import { RUN_LABELS } from "../Counters.tsx";
import { SegmentedControl } from "../controls/SegmentedControl.tsx";
import { ErrorBoundary } from "../ErrorBoundary.tsx";
import { Panel } from "../panels/Panel.tsx";
import { useViewport } from "../panels/useViewport.ts";

/** A panel shares the stage only if it gets this width in a row, or this height in a column. */
const MIN_PANEL_WIDTH_EM = 26;
const MIN_PANEL_HEIGHT_EM = 14;

const PLACEHOLDERS = {
  question: t("The data structure is hidden until you answer.", "作答之后再显示数据结构。"),
  noPanel: t("Take a step to see the data structure.", "单步执行，即可看到数据结构。"),
};

const getTabLabel = ({ tabLabel, title }: PanelData): Text => tabLabel ?? title;

function usePanels(runIndex: number): PanelData[] {
  const panels = useView(runIndex)?.panels ?? [];
  const isAnswerHidden = useStore(selectIsAnswerHidden);
  return panels.filter((panel) => !(isAnswerHidden && panel.isSpoiler));
}

/**
 * The data structures of the run. Its size does not depend on the step, so that stepping never moves the board. Strips
 * are always shown; the other panels become tabs if they do not fit together. `runIndex` is set in Compare.
 */
export function Stage({ runIndex }: { runIndex?: number }): ReactNode {
  const translate = useTranslate();
  const panels = usePanels(runIndex ?? 0);
  const runLabel = runIndex === undefined ? undefined : RUN_LABELS[runIndex];
  const placeholder = useStore(({ isSolving, question }) =>
    isSolving ? TIMELINE.solving : question ? PLACEHOLDERS.question : PLACEHOLDERS.noPanel,
  );
  const [selectedLabel, selectLabel] = useState<string>();
  const { ref, width, height, fontSize } = useViewport();

  const strips = panels.filter(({ kind }) => kind === "strip");
  const mainPanels = panels.filter(({ kind }) => kind !== "strip");
  const fitsInRow = width >= mainPanels.length * MIN_PANEL_WIDTH_EM * fontSize;
  const fitsInColumn = height >= mainPanels.length * MIN_PANEL_HEIGHT_EM * fontSize;
  const hasTree = mainPanels.some(({ kind }) => kind === "tree");
  const hasTabs = mainPanels.length > 1 && (hasTree || !(fitsInRow || fitsInColumn));
  const selectedPanel = mainPanels.find((panel) => getTabLabel(panel).en === selectedLabel) ?? mainPanels[0];
  const renderPanel = (panel: PanelData, index: number): ReactNode => <Panel key={index} panel={panel} />;

  return (
    <section
      className="stage"
      ref={ref}
      aria-label={translate(SCREEN.stage) + (runLabel ? ` ${runLabel}` : "")}
      data-label={runLabel}
    >
      <ErrorBoundary>
        {panels.length === 0 && <p className="stage-placeholder">{translate(placeholder)}</p>}
        {strips.length > 0 && <div className="stage-strips">{strips.map(renderPanel)}</div>}
        {mainPanels.length > 0 && (
          <div className={fitsInRow && !hasTabs ? "stage-panels in-row" : "stage-panels"}>
            {hasTabs && (
              <SegmentedControl
                label={SCREEN.stage}
                options={mainPanels.map(getTabLabel).map((label) => [label.en, label])}
                value={getTabLabel(selectedPanel).en}
                onChange={selectLabel}
              />
            )}
            {hasTabs ? (
              <Panel
                key={getTabLabel(selectedPanel).en}
                panel={selectedPanel}
                isTitleHidden={!selectedPanel.tabLabel}
              />
            ) : (
              mainPanels.map(renderPanel)
            )}
          </div>
        )}
      </ErrorBoundary>
    </section>
  );
}

export const ComparedStages = (): ReactNode => (
  <div className="compared-stages">
    <Stage runIndex={0} />
    <Stage runIndex={1} />
  </div>
);
