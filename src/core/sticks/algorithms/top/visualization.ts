import type { StepContext } from "../../../contracts/algorithm.ts";
import type { TablePanel } from "../../../contracts/panel.ts";
import type { Question } from "../../../contracts/view.ts";
import { EMPTY_TEXT, formatCount, formatNumber, t } from "../../../text/text.ts";
import { memoizeLast } from "../../../util/memoize.ts";
import { LABELS } from "../../messages.ts";
import type { PileRenderState } from "../../render-state.ts";
import type { PileScene } from "../../scene.ts";
import { explainCrossing, formatStickOrder, type PileAlgorithm, type PileStepView } from "../../views/pull-views.ts";
import { findFreeSticks, type TopSteps } from "./solve.ts";

interface TopAnswer {
  free: number[];
}

type TopStepContext = StepContext<PileScene, TopAnswer, never, TopSteps>;

const PSEUDOCODE = {
  outerLoop: t("for each stick s, from the top:", "从上往下，对每根棍 s："),
  innerLoop: t("  for each that could pin s:", "  对可能压住 s 的每根棍："),
  pinned: t("    if they meet: s is pinned; next", "    若相交：s 被压住，换下一根"),
  free: t("  none does: s is free", "  都不相交：s 可抽"),
};

/** `order` lists the remaining sticks from the top down, one per step; `stepByStick` gives each stick's step. */
const getCheckOrder = memoizeLast(({ isRemoved }: PileScene) => {
  const order = new Int32Array(isRemoved.length)
    .map((_, stick) => stick)
    .filter((stick) => !isRemoved[stick])
    .reverse();
  const stepByStick = new Int32Array(isRemoved.length);
  order.forEach((stick, index) => {
    stepByStick[stick] = index + 1;
  });
  return { order, stepByStick };
});

const describePinnedStep = ({ stick, pinner }: TopSteps["pinned"]): PileStepView => ({
  line: PSEUDOCODE.pinned,
  narration: t(
    `**Stick ${stick}** is pinned by stick ${pinner}. One pin is enough, so no more are looked for.`,
    `**${stick} 号棍**被 ${pinner} 号棍压住。找到一根就够了，不必再找。`,
  ),
  renderState: { focus: [stick], bad: [pinner], pairs: [[stick, pinner]] },
});

const describeFreeStep = (stick: number): PileStepView => ({
  line: PSEUDOCODE.free,
  narration: t(
    `**Stick ${stick}** is **free**: nothing that could pin it meets it.`,
    `**${stick} 号棍**现在**可抽**：可能压住它的棍都不与它相交。`,
  ),
  renderState: { good: [stick] },
});

function createHeightPanel({ scene, replay }: TopStepContext): TablePanel {
  const { order } = getCheckOrder(scene);
  return {
    kind: "table",
    title: t("Height order, top first", "高度顺序（从上到下）"),
    columns: [LABELS.stick, t("First pin found", "首个压住它的棍")],
    rowCount: order.length,
    activeRow: replay.cursor - 1,
    findRow: ([stick]) => order.indexOf(stick),
    getRow(index) {
      const pin = replay.getFields("pinned", index + 1);
      const resultCell = index >= replay.cursor ? "" : pin ? String(pin.pinner) : LABELS.free;
      return {
        item: [order[index]],
        cells: [{ stick: order[index] }, resultCell],
        tone: index === replay.cursor - 1 ? "focus" : undefined,
      };
    },
  };
}

function createFreeQuestion(stick: number, isFree: boolean): Question<PileRenderState> {
  return {
    prompt: t(`Is **stick ${stick}** free?`, `**${stick} 号棍**可抽吗？`),
    renderState: { focus: [stick], good: [], bad: [], pairs: [] },
    choices: [t("Free", "可抽"), t("Pinned", "被压住")],
    evaluateGuess: (guess) => ({ isCorrect: (guess === 0) === isFree, explanation: EMPTY_TEXT }),
  };
}

export const algorithm: PileAlgorithm<TopAnswer, TopSteps, never> = {
  solve: ({ pile, isRemoved }, trace) => ({ free: findFreeSticks({ ...pile, isRemoved }, trace) }),
  description: t("Find the free sticks without listing a single crossing.", "不列出任何交点，直接找出可抽的棍。"),
  recurrence: t("s is free ⇔\nno stick above s meets s", "s 可抽 ⇔\ns 上方的棍都不与 s 相交"),
  complexity: t(
    "Time O(c + t), space O(c), for c grid entries and t probes. With n sticks, t is often near n, but can reach n².",
    "时间 O(c + t)，空间 O(c)；c 为网格登记次数，t 为探查次数。n 根棍时 t 通常接近 n，也可能达到 n²。",
  ),
  stepButtonLabel: t("Check a stick", "检查一根"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: ({ free }) =>
    t(
      `${formatCount(free.length, "free stick")}: ${formatStickOrder(free) || "none"}`,
      `${formatNumber(free.length)} 根可抽的棍：${formatStickOrder(free) || "无"}`,
    ),

  getBaseLayer(context) {
    const { scene, answer, replay } = context;
    const { stepByStick } = getCheckOrder(scene);
    const isChecked = (stick: number): boolean => stepByStick[stick] <= replay.cursor;
    const currentFields = replay.getFields("free", replay.cursor) ?? replay.getFields("pinned", replay.cursor);
    return {
      renderState: {
        isMarked: undefined,
        isFree: (stick) => (isChecked(stick) ? replay.getKind(stepByStick[stick]) === "free" : undefined),
        isFaded: replay.cursor > 0 ? (stick) => !isChecked(stick) : undefined,
      },
      panels: [createHeightPanel(context)],
      counters: [
        [replay.cursor, t("checked", "已检查")],
        [currentFields?.testCount ?? 0, LABELS.tests],
        [answer.free.filter(isChecked).length, LABELS.free],
      ],
    };
  },
  describeStart: () => ({
    line: PSEUDOCODE.outerLoop,
    narration: t("The last stick to fall lies highest. Work down from it.", "最后落下的棍在最上面，从它开始往下查。"),
  }),
  steps: {
    free: (_, { stick }) => describeFreeStep(stick),
    pinned: (_, fields) => describePinnedStep(fields),
  },
  describeEnd: ({ answer: { free } }) => ({
    narration: t(
      `Done: **${formatCount(free.length, "free stick")}**.`,
      `完成：共有 **${formatNumber(free.length)} 根**可抽的棍。`,
    ),
    renderState: { good: free },
  }),

  explainItem(context, item) {
    if (item.length > 1) return explainCrossing(context.scene.pile, item);
    const step = getCheckOrder(context.scene).stepByStick[item[0]];
    if (step > 0 && step <= context.replay.cursor) {
      const pin = context.replay.getFields("pinned", step);
      return { ...(pin ? describePinnedStep(pin) : describeFreeStep(item[0])), step };
    }
    return {
      narration: t(
        `**Stick ${item[0]}** has not been checked at this step.`,
        `到这一步为止，还没有查到 **${item[0]} 号棍**。`,
      ),
    };
  },
  questions: {
    free: (_, { stick }) => createFreeQuestion(stick, true),
    pinned: (_, { stick }) => createFreeQuestion(stick, false),
  },
};
