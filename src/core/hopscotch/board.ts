import type { BoardDefinition } from "../contracts/board.ts";
import { t } from "../text/text.ts";
import type { CourtRenderState } from "./render-state.ts";
import type { HopscotchOptionKey, HopscotchScenario } from "./scenario.ts";
import type { CourtScene } from "./scene.ts";

export const COURT_BOARD: BoardDefinition<HopscotchScenario, CourtScene, CourtRenderState, HopscotchOptionKey> = {
  loadRules: () => import("./rules.ts"),
  algorithms: {
    dp: {
      title: t("Least energy: DP table", "最少体力：动态规划"),
      load: () => import("./algorithms/dp/visualization.ts"),
      comparisonIds: ["reach"],
      hasCounterexampleSearch: true,
      isForwardOnly: true,
      isNearLinear: true,
    },
    recursion: {
      title: t("Least energy: recursion", "最少体力：递归"),
      load: () => import("./algorithms/recursion/visualization.ts"),
      comparisonIds: ["memo", "dp"],
      alternative: { id: "memo", label: t("Use memo", "改用记忆化搜索") },
      isForwardOnly: true,
    },
    memo: {
      title: t("Least energy: memoization", "最少体力：记忆化搜索"),
      load: () => import("./algorithms/memo/visualization.ts"),
      comparisonIds: ["dp", "recursion"],
      isForwardOnly: true,
      isNearLinear: true,
    },
    ways: {
      title: t("Count the ways: counting DP", "走法计数：计数 DP"),
      load: () => import("./algorithms/ways/visualization.ts"),
      comparisonIds: ["dp"],
      isForwardOnly: true,
      isNearLinear: true,
    },
    reach: {
      title: t("Any route: deque search", "能否到达：双端队列搜索"),
      load: () => import("./algorithms/reach/visualization.ts"),
      comparisonIds: ["dp", "buckets"],
      hasCounterexampleSearch: true,
      isNearLinear: true,
    },
    bfs: {
      title: t("Fewest jumps: BFS", "最少跳数：广度优先搜索"),
      load: () => import("./algorithms/bfs/visualization.ts"),
      comparisonIds: ["dp", "buckets"],
      hasCounterexampleSearch: true,
      isNearLinear: true,
    },
    buckets: {
      title: t("Least energy: bucket queue", "最少体力：桶队列"),
      load: () => import("./algorithms/buckets/visualization.ts"),
      comparisonIds: ["bfs"],
      hasCounterexampleSearch: true,
      isNearLinear: true,
    },
    budget: {
      title: t("Energy budget: 2-D DP", "体力预算：二维 DP"),
      load: () => import("./algorithms/budget/visualization.ts"),
      options: ["budget"],
      isForwardOnly: true,
    },
    fetch: {
      title: t("Fetch the stones: bitmask DP", "捡石子：状态压缩 DP"),
      load: () => import("./algorithms/fetch/visualization.ts"),
      variant: "fetch",
    },
    wind: {
      title: t("Wind: probabilistic DP", "有风：概率 DP"),
      load: () => import("./algorithms/wind/visualization.ts"),
      variant: "wind",
      options: ["wind", "penalty", "seed"],
      // The default seed has no gust in its first 8 jumps; this one has two.
      preset: { seed: 13 },
      comparisonIds: ["dp"],
      hasCounterexampleSearch: true,
      isForwardOnly: true,
    },
    duel: {
      title: t("Duel: winning and losing cells", "对决：必胜格与必败格"),
      load: () => import("./algorithms/duel/visualization.ts"),
      variant: "duel",
      options: ["players", "computer", "worth"],
      isForwardOnly: true,
    },
  },
  questions: [
    {
      title: t("What is the least energy?", "最少要多少体力？"),
      methods: { recursion: t("Recursion", "递归"), memo: t("Memo", "记忆化搜索"), dp: t("Table", "递推填表") },
    },
    { title: t("Can Finish be reached?", "能到达终点吗？"), methods: { reach: t("Deque search", "双端队列搜索") } },
    {
      title: t("What are the fewest jumps?", "最少要跳几次？"),
      methods: { bfs: t("BFS", "广度优先搜索"), budget: t("Within a budget", "体力预算") },
    },
    { title: t("What if jumps may go back?", "允许向后跳呢？"), methods: { buckets: t("Bucket queue", "桶队列") } },
    { title: t("How many ways are there?", "有多少种走法？"), methods: { ways: t("Counting DP", "计数 DP") } },
    { title: t("How to fetch every stone?", "怎样捡齐所有石子？"), methods: { fetch: t("Bitmask DP", "状态压缩 DP") } },
    { title: t("What if there is wind?", "有风时怎么跳？"), methods: { wind: t("Probabilistic DP", "概率 DP") } },
    { title: t("Who wins?", "谁会赢？"), methods: { duel: t("Backward induction", "逆推") } },
  ],
  getReferenceAlgorithm: () => "buckets",
};
