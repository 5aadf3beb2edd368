import type { StepContext } from "../../contracts/algorithm.ts";
import { createTablePanel, type Item, type TablePanel, type TreeNode, type TreePanel } from "../../contracts/panel.ts";
import type { Explanation, Question, ViewLayer } from "../../contracts/view.ts";
import { EMPTY_TEXT, formatNumber, joinSentences, type Text, t } from "../../text/text.ts";
import type { StepFields } from "../../trace/tracer.ts";
import { getTraceTree } from "../../trace/tree.ts";
import { type GreedyAnswer, type GreedyOptions, solveGreedy } from "../algorithms/greedy/solve.ts";
import {
  CHOSEN,
  ELIMINATED,
  EXCLUDED,
  type SearchSteps,
  type SearchTrack,
  STAT_INDEX,
  UNMARKED,
} from "../algorithms/search.ts";
import { describePinned } from "../messages.ts";
import { getPinningSticks, Position, type PullSteps } from "../position.ts";
import { HINTS_HIDDEN_LAYER, type PileRenderState } from "../render-state.ts";
import { createPosition } from "../rules.ts";
import type { PileScene } from "../scene.ts";
import { explainPileItem, formatStickOrder, getPileLayer, type PileStepView } from "./pull-views.ts";

// Views shared by the three backtracking searches.

export type SearchStepContext<Answer = { pulled: number[] }> = StepContext<PileScene, Answer, SearchTrack, SearchSteps>;

/** A search's labels for its marks, the objective that it optimizes and the nodes of its tree. */
export interface SearchLabels {
  chosen: Text;
  excluded: Text;
  eliminated: Text;
  objective: Text;
  labelLength: TreePanel["labelLength"];
  legend?: TreePanel["legend"];
  /** Describes the node entered at a step of `kind`. `result` is set once the node is closed. */
  describeNode(kind: string, fields: StepFields, scene: PileScene, result?: { value: number; tag: number }): TreeNode;
}

function isSearching({ replay }: SearchStepContext): boolean {
  const doneStep = replay.findNextStep("done");
  return doneStep === 0 || replay.cursor < doneStep;
}

/** The root and the `record` leaves are the same in every search; `labels` describes the other nodes. */
function createSearchTreePanel({ replay, scene }: SearchStepContext, labels: SearchLabels): TreePanel {
  const tree = getTraceTree(replay);
  const { en, zh } = labels.objective;
  return {
    kind: "tree",
    title: t("Search tree", "搜索树"),
    tree,
    // The root is entered at step 1, and is shown from the start without its result.
    step: Math.max(1, replay.cursor),
    labelLength: labels.labelLength,
    legend: {
      open: t("current branch", "当前分支"),
      done: t("searched", "已搜完"),
      best: t("new best", "更新最优解"),
      pruned: t("cut", "剪枝"),
      ...labels.legend,
    },
    getNode(node, isClosed) {
      const { kind, fields } = replay.getStep(tree.enterSteps[node]);
      const result = isClosed && replay.cursor > 0 ? { value: tree.values[node], tag: tree.tags[node] } : undefined;
      const value = formatNumber(fields.value ?? tree.values[node]);
      if (kind === "record") return { variant: "best", label: t(`${en} ${value}`, `${zh} ${value}`) };
      if (kind === "start")
        return { label: result ? t(`best = ${value}`, `最优 = ${value}`) : t("best = ?", "最优 = ?") };
      return labels.describeNode(kind, fields, scene, result);
    },
  };
}

/** A branch whose `bound` cannot beat `best`. `relation` compares the branch's true value with `bound`. */
export function describePrunedNode(relation: Text, { bound, best }: StepFields): TreeNode {
  const [boundText, bestText] = [bound, best].map(formatNumber);
  return {
    variant: "pruned",
    label: t(
      `${relation.en} ${boundText}, cannot beat ${bestText}`,
      `${relation.zh} ${boundText}，无法优于 ${bestText}`,
    ),
  };
}

/** A decision on `stick`, with the objective's `value` after it. */
export const describeDecisionNode = (action: Text, stick: number, value: number): TreeNode => ({
  item: [stick],
  label: t(`${action.en} #${stick}: ${formatNumber(value)}`, `${action.zh} #${stick}: ${formatNumber(value)}`),
});

export function getSearchLayer(
  context: SearchStepContext,
  labels: SearchLabels,
  resultPanels: TablePanel[] = [],
): ViewLayer<PileRenderState> {
  const pileLayer = getPileLayer(context);
  const treePanel = createSearchTreePanel(context, labels);
  if (context.replay.cursor === 0) return { ...pileLayer, panels: [treePanel, ...(pileLayer.panels ?? [])] };
  if (!isSearching(context)) {
    const spoilerPanels = [treePanel, ...resultPanels].map((panel) => ({ ...panel, isSpoiler: true }));
    return { ...pileLayer, panels: [...spoilerPanels, ...(pileLayer.panels ?? [])] };
  }
  const { mark, stats } = context.tracks;
  return {
    renderState: {
      ...pileLayer.renderState,
      isFaded: (stick) => mark[stick] === ELIMINATED || mark[stick] === EXCLUDED,
      hasChoiceBadges: true,
      getBadge: (stick) => (mark[stick] === CHOSEN ? "✓" : mark[stick] === EXCLUDED ? "✕" : undefined),
    },
    panels: [treePanel],
    counters: [
      [stats[STAT_INDEX.nodeCount], t("positions", "已搜局面")],
      [stats[STAT_INDEX.pruneCount], t("cuts", "剪枝")],
      [stats[STAT_INDEX.depth], t("depth", "深度")],
      [stats[STAT_INDEX.bestValue], labels.objective],
    ],
  };
}

/** A search's answer, with the greedy answer for the same position. */
export type WithGreedyBaseline<Answer> = Answer & { greedy: GreedyAnswer };

export const solveGreedyBaseline = (scene: PileScene, options: GreedyOptions): GreedyAnswer =>
  solveGreedy(createPosition(scene), options);

export const createComparisonPanel = (
  objective: Text,
  searchResult: [number, number[]],
  greedyResult: [number, number[]],
  greedyName: Text,
): TablePanel =>
  createTablePanel(
    t("Beside greedy", "与贪心对比"),
    [t("Method", "方法"), objective, t("Sticks", "棍")],
    [
      { tone: "focus", cells: [t("Search", "回溯"), searchResult[0], formatStickOrder(searchResult[1])] },
      { cells: [greedyName, greedyResult[0], formatStickOrder(greedyResult[1])] },
    ],
  );

export const describeOptimality = (isProven: boolean): Text =>
  isProven ? t("Proven optimal.", "已证明最优。") : t("Best found; not proven.", "这是找到的最好的解，未证明最优。");

export const createRecordStepDescriber =
  (line: Text, objective: Text) =>
  ({ tracks: { best, stats } }: SearchStepContext, { value }: SearchSteps["record"]): PileStepView => ({
    line,
    narration: t(
      `A new best: ${objective.en} **${formatNumber(value)}**.`,
      `更新最优解：${objective.zh} **${formatNumber(value)}**。`,
    ),
    renderState: { good: Array.from(best.subarray(0, stats[STAT_INDEX.bestLength])) },
  });

export const createDoneStepDescriber =
  (line: Text, objective: Text) =>
  (_: SearchStepContext, { value, isProven, nodeCount }: SearchSteps["done"]): PileStepView => ({
    line,
    narration: isProven
      ? t(
          `Every branch is searched or cut, so ${objective.en} **${formatNumber(value)}** is proven optimal.`,
          `所有分支都已搜完或剪枝，${objective.zh} **${formatNumber(value)}** 已证明最优。`,
        )
      : t(
          `The search ran out of work after ${formatNumber(nodeCount)} positions. Its best, ${objective.en} **${formatNumber(value)}**, is not proven.`,
          `搜索了 ${formatNumber(nodeCount)} 个局面后达到工作量上限。目前最好的${objective.zh} **${formatNumber(value)}** 未被证明最优。`,
        ),
  });

export const describeBacktrack = (stick: number, line: Text): PileStepView => ({
  line,
  narration: t(
    `Backing up: the decision on **stick ${stick}** is taken back.`,
    `回溯：撤回对 **${stick} 号棍**的决定。`,
  ),
  renderState: { focus: [stick] },
});

export function explainSearchItem(
  context: SearchStepContext,
  item: Item,
  labels: SearchLabels,
): Explanation<PileRenderState> {
  const explanation = explainPileItem(context, item);
  const mark = item.length === 1 ? context.tracks.mark[item[0]] : UNMARKED;
  if (mark === UNMARKED) return explanation;
  const markLabel = mark === CHOSEN ? labels.chosen : mark === EXCLUDED ? labels.excluded : labels.eliminated;
  return {
    ...explanation,
    narration: joinSentences(
      explanation.narration,
      t(`On this branch it is ${markLabel.en}.`, `在当前分支里，它${markLabel.zh}。`),
    ),
    step: context.replay.findLastWriteStep("mark", item[0]),
  };
}

/**
 * Asks for the next pull of the optimal order. Any pull that leads to the same objective value is also correct.
 * `evaluatePull` runs a new search to compute that value, and returns NaN for an illegal pull.
 */
export function createBestPullQuestion(
  { scene, answer }: SearchStepContext<{ pulled: number[]; proven: boolean }>,
  { stick, pullCount }: PullSteps["pull"],
  objective: Text,
  evaluatePull: (position: Position, stick: number) => number,
): Question<PileRenderState> | undefined {
  if (!answer.proven) return undefined;
  const createCurrentPosition = (): Position =>
    new Position(scene.pile, scene.scenario.play.moves.concat(answer.pulled.slice(0, pullCount - 1)));
  return {
    ...HINTS_HIDDEN_LAYER,
    prompt: t("Which pull is best now?", "现在抽哪一根最好？"),
    evaluateGuess(guess) {
      if (guess === stick) return { isCorrect: true, explanation: EMPTY_TEXT };
      const [guessValue, bestValue] = [guess, stick].map((candidate) =>
        evaluatePull(createCurrentPosition(), candidate),
      );
      if (Number.isNaN(guessValue))
        return {
          isCorrect: false,
          explanation: describePinned(scene.pile, guess, getPinningSticks(scene.pile, createCurrentPosition(), guess)),
        };
      const explanation =
        guessValue === bestValue
          ? t(`Stick ${guess} is just as good.`, `${guess} 号棍同样是最优。`)
          : t(
              `From here stick ${guess} leads to ${objective.en} ${formatNumber(guessValue)}, and stick ${stick} to ${formatNumber(bestValue)}.`,
              `从现在算起，抽 ${guess} 号棍的${objective.zh}是 ${formatNumber(guessValue)}，抽 ${stick} 号棍是 ${formatNumber(bestValue)}。`,
            );
      return { isCorrect: guessValue === bestValue, explanation };
    },
  };
}

export const SEARCH_CHAPTERS = { pull: t("Play the winning order", "演示最优顺序") };
export const SEARCH_BUTTON_LABEL = t("Search step", "搜索：下一步");
export const PLAY_BEST_ORDER_LINE = t("play out the best order", "按最优顺序抽棍");
