import type { CounterexampleSpec } from "../contracts/counterexample.ts";
import { findCrossings } from "../geometry/crossings.ts";
import { withKeys } from "../scenario/schema.ts";
import { formatNumber, t } from "../text/text.ts";
import type { Answer as BestScore } from "./algorithms/best-score/solve.ts";
import type { Answer as FewestForced } from "./algorithms/fewest-forced/solve.ts";
import type { GreedyAnswer } from "./algorithms/greedy/solve.ts";
import { createBoard, removeStick } from "./edits.ts";
import { DEFAULT_VALUES } from "./pile.ts";
import type { SticksScenario } from "./scenario.ts";
import type { PileScene } from "./scene.ts";
import { tossSticks } from "./toss.ts";

type PileSpec = CounterexampleSpec<SticksScenario, PileScene>;

const SMALL_TABLE_SIZE = 3.5;

/** Tosses `size` sticks on a small table, with coordinates rounded to one decimal place. */
function generateSmallPile(template: SticksScenario, random: () => number, size: number): SticksScenario {
  const sticks = tossSticks(Math.floor(random() * 2 ** 31), size, SMALL_TABLE_SIZE).map(
    (value) => Math.round(10 * value) / 10,
  );
  return withKeys({ ...template, board: createBoard(sticks) }, { pair: undefined, moves: [], algo: "greedy" });
}

function getShrinkCandidates(scene: PileScene): SticksScenario[] {
  const { scenario, pile } = scene;
  return [
    ...Array.from({ length: pile.count }, (_, stick) => ({ ...scenario, board: removeStick(scene, stick).board })),
    ...scenario.board.woven.map((_, index) => withKeys(scenario, { woven: scenario.board.woven.toSpliced(index, 1) })),
    ...(scenario.play.pulls ? [withKeys(scenario, { pulls: scenario.play.pulls - 1 })] : []),
  ];
}

const createForcedCountSpec = (template: SticksScenario): PileSpec => ({
  generateScenario(random, size) {
    const pile = generateSmallPile(template, random, size);
    const { a, b } = findCrossings(pile.board.sticks as Float64Array);
    const woven =
      template.rules.rule === "flat" ? [] : Array.from(a, (_, i) => [a[i], b[i]]).filter(() => random() < 0.4);
    return withKeys(pile, { woven, vs: "fewest-forced", force: true, pulls: undefined });
  },
  getShrinkCandidates,
  describeFailure: (_, greedyAnswer: GreedyAnswer, exactAnswer: FewestForced) =>
    greedyAnswer.forced.length > exactAnswer.forcedCount
      ? t(
          `Greedy forces ${greedyAnswer.forced.length} where ${exactAnswer.forcedCount} will do.`,
          `贪心强抽了 ${greedyAnswer.forced.length} 根，其实 ${exactAnswer.forcedCount} 根就够。`,
        )
      : undefined,
});

function createScoreSpec(template: SticksScenario, hasPullLimit: boolean): PileSpec {
  const unlimitedPullsCase = {
    impossibilityReason: t(
      "With no limit on pulls, a pull never pins anything, so every order takes the same sticks.",
      "不限次数时，抽走一根棍绝不会压住别的棍，所以任何顺序抽到的都是同一批棍。",
    ),
    retry: {
      label: t("Try with a limit on pulls", "限制次数再找"),
      keys: { pulls: 2, prefer: "value", rule: "stacked" },
    },
  };
  const flatRuleCase = {
    impossibilityReason: t(
      "On a flat table no clean pull frees anything, so taking the most valuable is always best.",
      "平放时抽走可抽的棍不会释放任何棍，所以先抽分值最高的总是最优。",
    ),
    retry: { label: t("Try on a stacked pile", "改成叠放再找"), keys: { rule: "stacked" } },
  };
  return {
    generateScenario: (random, size) =>
      withKeys(generateSmallPile(template, random, size), {
        values: Array.from({ length: size }, () => DEFAULT_VALUES[Math.floor(random() * DEFAULT_VALUES.length)]),
        vs: "best-score",
        force: false,
        pulls: hasPullLimit ? 2 : undefined,
      }),
    getShrinkCandidates,
    describeFailure: (_, greedyAnswer: GreedyAnswer, exactAnswer: BestScore) =>
      greedyAnswer.score < exactAnswer.score
        ? t(
            `Greedy scores ${formatNumber(greedyAnswer.score)} where ${formatNumber(exactAnswer.score)} is possible.`,
            `贪心只得 ${formatNumber(greedyAnswer.score)} 分，其实能得 ${formatNumber(exactAnswer.score)} 分。`,
          )
        : undefined,
    ...(!hasPullLimit
      ? unlimitedPullsCase
      : template.rules.rule === "flat" && template.solver.prefer === "value"
        ? flatRuleCase
        : {}),
  };
}

/** Keyed by algorithm id. When two algorithms are compared, the first matching entry is used. */
export const PILE_COUNTEREXAMPLE_SPECS: Record<string, (template: SticksScenario) => PileSpec> = {
  "fewest-forced": createForcedCountSpec,
  greedy: (template) =>
    template.solver.force
      ? createForcedCountSpec(template)
      : createScoreSpec(template, template.play.pulls !== undefined),
  "best-score": (template) => createScoreSpec(withKeys(template, { prefer: "value" }), true),
};
