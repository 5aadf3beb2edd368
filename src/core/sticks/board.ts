import type { BoardDefinition } from "../contracts/board.ts";
import { t } from "../text/text.ts";
import type { PileRenderState } from "./render-state.ts";
import type { SticksOptionKey, SticksScenario } from "./scenario.ts";
import type { PileScene } from "./scene.ts";

export const PILE_BOARD: BoardDefinition<SticksScenario, PileScene, PileRenderState, SticksOptionKey> = {
  loadRules: () => import("./rules.ts"),
  algorithms: {
    greedy: {
      title: t("Greedy: pull a free stick", "贪心：每次抽可抽的棍"),
      load: () => import("./algorithms/greedy/visualization.ts"),
      options: ["prefer", "pulls", "force"],
      foldsOptions: true,
      comparisonIds: ["best-score"],
      hasCounterexampleSearch: true,
      isNearLinear: true,
    },
    "best-score": {
      title: t("Best score: backtracking", "最高得分：回溯"),
      load: () => import("./algorithms/best-score/visualization.ts"),
      options: ["pulls"],
      preset: { pulls: 4 },
      comparisonIds: ["greedy"],
      hasCounterexampleSearch: true,
    },
    "fewest-forced": {
      title: t("Fewest forced: backtracking", "最少强抽：回溯"),
      load: () => import("./algorithms/fewest-forced/visualization.ts"),
      comparisonIds: ["greedy"],
      hasCounterexampleSearch: true,
    },
    duel: {
      title: t("Duel: minimax", "对决：极小化极大"),
      load: () => import("./algorithms/duel/visualization.ts"),
      variant: "duel",
      options: ["computer", "worth"],
    },
    orientation: {
      title: t("Two sticks: orientation test", "两根棍：跨立实验"),
      load: () => import("./algorithms/orientation/visualization.ts"),
      options: ["pair"],
      isNearLinear: true,
      selectsPair: true,
    },
    "all-pairs": {
      title: t("Crossings: all pairs", "找交点：逐对检测"),
      load: () => import("./algorithms/all-pairs/visualization.ts"),
      comparisonIds: ["grid", "sweep"],
    },
    grid: {
      title: t("Crossings: grid", "找交点：网格"),
      load: () => import("./algorithms/grid/visualization.ts"),
      comparisonIds: ["all-pairs", "sweep"],
    },
    sweep: {
      title: t("Crossings: sweep line", "找交点：扫描线"),
      load: () => import("./algorithms/sweep/visualization.ts"),
      comparisonIds: ["all-pairs", "grid"],
    },
    top: {
      title: t("Free sticks: height order", "找可抽的棍：按高度"),
      load: () => import("./algorithms/top/visualization.ts"),
      isNearLinear: true,
    },
  },
  questions: [
    {
      title: t("What is the highest score?", "最高能得多少分？"),
      methods: { greedy: t("Greedy", "贪心"), "best-score": t("Backtracking", "回溯") },
    },
    {
      title: t("How few forced pulls clear the table?", "最少强抽几根能清空？"),
      methods: { "fewest-forced": t("Backtracking", "回溯") },
    },
    { title: t("Who wins?", "谁会赢？"), methods: { duel: t("Minimax", "极小化极大") } },
    { title: t("Do two sticks cross?", "两根棍相交吗？"), methods: { orientation: t("Orientation test", "跨立实验") } },
    {
      title: t("Which sticks cross?", "哪些棍相交？"),
      methods: { "all-pairs": t("All pairs", "逐对检测"), grid: t("Grid", "网格"), sweep: t("Sweep line", "扫描线") },
    },
    { title: t("Which sticks are free?", "哪些棍可抽？"), methods: { top: t("Height order", "按高度") } },
  ],
  getReferenceAlgorithm: ({ play }) => (play.pulls === undefined ? "fewest-forced" : "best-score"),
};
