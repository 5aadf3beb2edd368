import type { StepContext } from "../../contracts/algorithm.ts";
import type { Counter, Item, MatrixPanel } from "../../contracts/panel.ts";
import type { Explanation, Question, ViewLayer } from "../../contracts/view.ts";
import { listCrossings } from "../../geometry/crossing-list.ts";
import { APART, classifyIntersection } from "../../geometry/intersection.ts";
import type { CrossingPairs, TestStep } from "../../geometry/intersection-collector.ts";
import { EMPTY_TEXT, formatCount, formatNumber, joinSentences, type Text, t } from "../../text/text.ts";
import { freeBuffers } from "../../util/buffers.ts";
import { INTERSECTION_KIND_NAMES, LABELS } from "../messages.ts";
import type { PileRenderState } from "../render-state.ts";
import type { PileScene } from "../scene.ts";
import { explainCrossing, type PileStepView } from "./pull-views.ts";

// Views shared by the pair-testing algorithms.

/** `originalIndexes` maps a packed index (among the remaining sticks) to the stick's index in the pile. */
export interface PairsAnswer {
  crossings: CrossingPairs;
  originalIndexes: Int32Array;
}

export type PairsStepContext<Steps extends TestStep = TestStep> = StepContext<PileScene, PairsAnswer, never, Steps>;
type TestFields = TestStep["test"];
/** Returns the step that tests the packed indexes `a` and `b`, where a < b, or 0 if there is none. */
export type TestStepFinder<Steps extends TestStep = TestStep> = (
  context: PairsStepContext<Steps>,
  a: number,
  b: number,
) => number;

/** The endpoints of the remaining sticks, packed contiguously, and their indexes in the pile. */
export function getRemainingSticks({ pile, isRemoved, scenario }: PileScene): {
  endpoints: Float64Array;
  originalIndexes: Int32Array;
} {
  const originalIndexes = new Int32Array(pile.count).map((_, stick) => stick).filter((stick) => !isRemoved[stick]);
  return {
    originalIndexes,
    endpoints:
      scenario.play.moves.length === 0 ? pile.endpoints : pile.endpoints.filter((_, offset) => !isRemoved[offset >> 2]),
  };
}

export function searchRemainingSticks(
  scene: PileScene,
  search: (endpoints: Float64Array) => CrossingPairs,
): PairsAnswer {
  const { endpoints, originalIndexes } = getRemainingSticks(scene);
  return { crossings: search(endpoints), originalIndexes };
}

/** Frees `crossings`, because the list outlives them while it is written out. */
export function serializeCrossings({ crossings, originalIndexes }: PairsAnswer, scene: PileScene): object {
  const list = listCrossings(getRemainingSticks(scene).endpoints, crossings, (index) => originalIndexes[index]);
  freeBuffers(crossings);
  return { crossings: list };
}

export const countPairs = ({ originalIndexes: { length } }: PairsAnswer): number => (length * (length - 1)) / 2;

export const summarizeCrossings = (answer: PairsAnswer): Text =>
  t(
    `${formatCount(answer.crossings.count, "crossing")} among ${formatCount(countPairs(answer), "pair")}`,
    `${formatNumber(countPairs(answer))} 对棍中有 ${formatNumber(answer.crossings.count)} 对相交`,
  );

/** Returns the step at or before the cursor that tests the pile indexes `stick` and `other`, or 0 if there is none. */
function findCompletedTestStep<Steps extends TestStep>(
  context: PairsStepContext<Steps>,
  findTestStep: TestStepFinder<Steps>,
  stick: number,
  other: number,
): number {
  const { scene, answer, replay } = context;
  if (stick === other || scene.isRemoved[stick] || scene.isRemoved[other]) return 0;
  const getPackedIndex = (stick: number): number =>
    scene.scenario.play.moves.length === 0 ? stick : answer.originalIndexes.indexOf(stick);
  const step = Math.min(
    replay.length,
    findTestStep(context, getPackedIndex(Math.min(stick, other)), getPackedIndex(Math.max(stick, other))),
  );
  return step <= replay.cursor ? step : 0;
}

const KIND_SYMBOLS = ["·", "✕", "⊤", "="];

function createMatrixPanel<Steps extends TestStep>(
  context: PairsStepContext<Steps>,
  findTestStep: TestStepFinder<Steps>,
): MatrixPanel {
  const {
    scene: { pile },
    answer: { originalIndexes },
    replay,
  } = context;
  const test = replay.getFields("test", replay.cursor);
  const activePair: MatrixPanel["activeCell"] = test && [originalIndexes[test.a], originalIndexes[test.b]];
  const fullRange = { from: 0, count: pile.count };
  return {
    kind: "matrix",
    title: t("Crossing matrix: ✕ cross, ⊤ touch, = overlap, · apart", "相交矩阵：✕ 相交，⊤ 相触，= 重叠，· 相离"),
    tabLabel: t("Matrix", "相交矩阵"),
    rows: fullRange,
    cols: fullRange,
    activeCell: activePair,
    isLinkedToBoard: true,
    getCell(row, col) {
      if (row === col) return { content: "", tone: "faint" };
      const item = [Math.min(row, col), Math.max(row, col)];
      const keys = { algo: "orientation", pair: [row, col] };
      if (!findCompletedTestStep(context, findTestStep, row, col)) return { content: "", item, keys };
      const intersectionKind = classifyIntersection(pile.endpoints, row, col);
      const isCurrent = activePair?.includes(row) && activePair.includes(col);
      return {
        content: KIND_SYMBOLS[intersectionKind],
        item,
        keys,
        tone: isCurrent ? "focus" : intersectionKind === APART ? "faint" : "good",
      };
    },
  };
}

export function getPairsLayer<Steps extends TestStep>(
  context: PairsStepContext<Steps>,
  findTestStep: TestStepFinder<Steps>,
): ViewLayer<PileRenderState> {
  const isDone = context.replay.cursor === context.replay.length;
  return {
    renderState: {
      isFree: undefined,
      isMarked: (a, b) => isDone || findCompletedTestStep(context, findTestStep, a, b) > 0,
    },
    panels: [createMatrixPanel(context, findTestStep)],
    counters: getPairCounters(context, 0, 0),
  };
}

export const getPairCounters = ({ answer }: PairsStepContext, testCount: number, crossingCount: number): Counter[] => [
  [testCount, LABELS.tests],
  [countPairs(answer), t("pairs in all", "棍对总数")],
  [crossingCount, LABELS.crossings],
];

const KIND_EXPLANATIONS = [
  t("they fail the straddle test, and no end lies on the other stick", "跨立实验没有通过，也没有端点落在另一根棍上"),
  t("each has its ends on opposite sides of the other", "每根棍的两端都在另一根的两侧，通过跨立实验"),
  t("an end of one lies on the other", "一根的端点正好落在另一根上"),
  t("they share a stretch of one line", "它们共线，并且有一段重合"),
];

export function describeIntersection(a: number, b: number, kind: number): Text {
  const name = INTERSECTION_KIND_NAMES[kind];
  const cause = KIND_EXPLANATIONS[kind];
  return t(
    `Sticks ${a} and ${b} ${kind === APART ? "are " : ""}**${name.en}**: ${cause.en}.`,
    `${a} 号棍与 ${b} 号棍**${name.zh}**：${cause.zh}。`,
  );
}

export function describeTestStep(
  context: PairsStepContext,
  { a: first, b: second, kind, testCount, crossingCount }: TestFields,
  pseudocode: Record<"test" | "recordCrossing", Text>,
): PileStepView {
  const [a, b] = [first, second].map((index) => context.answer.originalIndexes[index]);
  return {
    line: kind === APART ? pseudocode.test : pseudocode.recordCrossing,
    narration: describeIntersection(a, b, kind),
    renderState: { focus: [a, b], pairs: kind === APART ? [] : [[a, b]] },
    counters: getPairCounters(context, testCount, crossingCount),
  };
}

export function createTestQuestion(
  { answer: { originalIndexes } }: PairsStepContext,
  { a: first, b: second, kind }: TestFields,
): Question<PileRenderState> {
  const [a, b] = [originalIndexes[first], originalIndexes[second]];
  return {
    prompt: t(`How do sticks **${a}** and **${b}** lie?`, `**${a}** 号棍与 **${b}** 号棍是什么关系？`),
    renderState: { focus: [a, b], pairs: [] },
    choices: INTERSECTION_KIND_NAMES,
    evaluateGuess: (guess) => ({ isCorrect: guess === kind, explanation: EMPTY_TEXT }),
  };
}

export function explainPairsItem<Steps extends TestStep>(
  context: PairsStepContext<Steps>,
  item: Item,
  findTestStep: TestStepFinder<Steps>,
): Explanation<PileRenderState> {
  const { pile } = context.scene;
  if (item.length > 1) {
    const explanation = explainCrossing(pile, item);
    const step = findCompletedTestStep(context, findTestStep, item[0], item[1]);
    return {
      ...explanation,
      step,
      narration: joinSentences(
        explanation.narration,
        step === 0 && t("The pair has not been tested.", "这一对还没有被检测过。"),
      ),
    };
  }
  const [stick] = item;
  const intersectingSticks = Array.from(context.answer.originalIndexes).filter(
    (other) => other !== stick && classifyIntersection(pile.endpoints, stick, other) !== APART,
  );
  const steps = intersectingSticks.map((other) => findCompletedTestStep(context, findTestStep, stick, other));
  const foundSticks = intersectingSticks.filter((_, index) => steps[index] > 0);
  return {
    narration: t(
      `**Stick ${stick}** has ${formatCount(foundSticks.length, "crossing")} found so far.`,
      `到目前为止，**${stick} 号棍**上找到了 ${formatNumber(foundSticks.length)} 个交点。`,
    ),
    step: steps.reduce((latest, step) => Math.max(latest, step), 0),
    renderState: { pairs: foundSticks.map((other) => [stick, other]) },
  };
}

export const TEST_DECISION = {
  kind: "test",
  describeDecision: (fields: TestFields, { answer }: { answer: PairsAnswer }): Text => {
    const [a, b] = [fields.a, fields.b].map((index) => answer.originalIndexes[index]);
    return t(`tests ${a} with ${b}`, `检测 ${a} 号与 ${b} 号`);
  },
} as const;
