import { ArrowDownToDot, CircleHelp, Code, Columns2, Eye, Lightbulb, Search } from "lucide";
import type { ReactNode } from "react";
import { getAlgorithmEntry, getDefaultComparison } from "../../core/registry.ts";
import { t } from "../../core/text/text.ts";
import { SCREEN } from "../../i18n/screen.ts";
import { SIDEBAR, TOOLS } from "../../i18n/shell.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { hasHint, hasSubsteps } from "../../store/selectors.ts";
import { OPEN_AS_CODE_LABEL, openAsCode } from "../code/open-as-code.ts";
import { MenuItem } from "../controls/Menu.tsx";

const STUDY_DESCRIPTIONS = {
  stepInto: t("The next step, one line of the code at a time", "把下一步拆开，逐行执行代码"),
  predict: t("Guess each decision before it is shown", "先猜算法的下一步，再看答案"),
  compare: t("Two algorithms on one timeline", "两个算法同步单步对比"),
  why: t("Pick anything on the board for its reason", "点击棋盘上的任意对象，查看原因"),
  hint: t("A best move from where you stand", "从当前局面给出最优的一步"),
  openAsCode: t(
    "A Python or JavaScript solution, with this board as its input",
    "以当前棋盘为输入的 Python 或 JavaScript 题解",
  ),
  counterexample: t("A small board on which the simple method loses", "找出让简单方法失效的小规模反例"),
};

export default function StudyMenu(): ReactNode {
  const scenario = useStore((state) => state.scenario);
  const isHintAvailable = useStore(hasHint);
  const canStepInto = useStore((state) => hasSubsteps(state) && !state.question);
  const isAtEnd = useStore(({ step, timeline }) => step === timeline?.length);

  function stepIntoRun(): void {
    if (isAtEnd) actions.seekStep(0);
    actions.stepInto();
  }

  return (
    <div className="items">
      {canStepInto && (
        <MenuItem
          icon={ArrowDownToDot}
          label={SCREEN.stepInto}
          description={STUDY_DESCRIPTIONS.stepInto}
          onClick={stepIntoRun}
        />
      )}
      {!scenario.view.predict && (
        <MenuItem
          icon={Eye}
          label={SIDEBAR.predict}
          description={STUDY_DESCRIPTIONS.predict}
          onClick={() => actions.setPredict(true)}
        />
      )}
      {!scenario.solver.vs && (
        <MenuItem
          icon={Columns2}
          label={SIDEBAR.compare}
          description={STUDY_DESCRIPTIONS.compare}
          onClick={() => actions.selectAlgorithm("vs", getDefaultComparison(scenario))}
        />
      )}
      <MenuItem
        icon={CircleHelp}
        label={TOOLS.why}
        description={STUDY_DESCRIPTIONS.why}
        onClick={() => actions.selectTool("why")}
      />
      {isHintAvailable && (
        <MenuItem
          icon={Lightbulb}
          label={TOOLS.hint}
          description={STUDY_DESCRIPTIONS.hint}
          onClick={actions.requestHint}
        />
      )}
      <MenuItem
        icon={Code}
        label={OPEN_AS_CODE_LABEL}
        description={STUDY_DESCRIPTIONS.openAsCode}
        onClick={openAsCode}
      />
      {getAlgorithmEntry(scenario).hasCounterexampleSearch && (
        <MenuItem
          icon={Search}
          label={SIDEBAR.counterexample}
          description={STUDY_DESCRIPTIONS.counterexample}
          onClick={() => actions.openDialog("counterexample")}
        />
      )}
    </div>
  );
}
