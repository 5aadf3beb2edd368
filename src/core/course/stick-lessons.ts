import { t } from "../text/text.ts";
import type { Lesson } from "./lesson.ts";

export const STICK_LESSONS: Lesson[] = [
  {
    id: "cross",
    scenario: {
      game: "sticks",
      sticks: [
        [0, 0, 4, 3],
        [1, 3, 4, 0],
      ],
      algo: "orientation",
    },
    title: t("Do two sticks cross?", "两根棍相交吗？"),
    text: t(
      "One cross product tells on which side of a stick a point lies. Four of them decide whether two sticks meet.",
      "一个叉积就能判断点在棍的哪一侧，四个叉积就能判断两根棍是否相交。",
    ),
    goal: { kind: "task", checkpoints: [{ answer: { kind: "apart" } }, { answer: { kind: "touch" } }] },
    conclusion: t(
      "One cross product tells on which side of a stick a point lies. From A to B, C gives **9**, so it is on the left; D gives **−12**, on the right. When each stick's ends straddle the other, they cross.",
      "一个叉积就能判断点在棍的哪一侧。从 A 看向 B，C 的叉积是 **9**，在左侧；D 的是 **−12**，在右侧。每根棍的两端都在另一根的两侧时，两棍相交，这就是跨立实验。",
    ),
    task: t(
      "drag an end until they are apart, then until they just touch.",
      "拖动一个端点，让它们分开，再让它们恰好相触。",
    ),
  },
  {
    id: "floats",
    scenario: {
      game: "sticks",
      sticks: [
        [1.2, 1.2, 2.4, 2.8],
        [3.6, 4.4, 4.8, 6],
      ],
      algo: "orientation",
    },
    title: t("When floats get it wrong", "浮点数也会算错"),
    text: t(
      "These sticks have decimal coordinates, which floats cannot hold exactly. Can that change the verdict?",
      "这两根棍的坐标是小数，浮点数无法精确表示。这会不会改变判断的结果？",
    ),
    goal: { kind: "task", checkpoints: [{ isAtEnd: true }] },
    conclusion: t(
      "These sticks lie on one line, **2** units apart, so every orientation is exactly **0**. Floats cannot hold such decimals, get specks of either sign, and report a crossing. Here a verdict too close to call is worked out again exactly.",
      "这两根棍共线，相距 **2**，所以每个叉积都恰好是 **0**。浮点数无法精确表示这些小数，算出或正或负的微小误差，于是误判为相交。这里遇到结果接近零的情形，会用精确运算重算。",
    ),
    task: t("step through the tests and compare the two values.", "单步看每次判断，比较精确值和浮点值。"),
  },
  {
    id: "grid",
    scenario: { game: "sticks", seed: 42, count: 12, algo: "all-pairs", vs: "grid" },
    title: t("Every crossing, with fewer tests", "用更少的检测找出所有交点"),
    text: t(
      "Testing every pair finds every crossing. A grid tests only sticks that share one of its cells. How much does that save?",
      "逐对检测能找出所有交点；网格法只检测经过同一网格单元的棍。这样能省下多少次检测？",
    ),
    goal: { kind: "task", checkpoints: [{ isAtEnd: true }, { changedKeys: ["sticks", "seed", "count"] }] },
    conclusion: t(
      "**12** sticks make **66** pairs, and only **5** of them cross. Sticks that share no cell of a grid cannot meet, so the grid finds the same crossings without testing most pairs.",
      "**12** 根棍有 **66** 对，其中只有 **5** 对相交。不经过同一网格单元的棍不可能相交，所以网格法跳过大多数棍对，也能找到同样的交点。",
    ),
    task: t(
      "play both and watch the counters; then toss many more sticks in Pile settings.",
      "播放并观察两边的计数，再到“棍堆设置”里多撒一些棍。",
    ),
  },
  {
    id: "sweep",
    scenario: { game: "sticks", seed: 42, count: 12, algo: "sweep" },
    title: t("Sweep a line across the pile", "用扫描线找交点"),
    text: t(
      "A vertical line moves over the pile, and keeps the sticks that it meets in order. Which of them need a test?",
      "一条竖直的扫描线从左向右移动，并维护与它相交的各棍的顺序。哪些棍对才需要检测？",
    ),
    goal: { kind: "task", checkpoints: [{ passedStep: "reverse" }] },
    conclusion: t(
      "Just before two sticks cross, they are neighbors on a vertical line. So Bentley–Ottmann moves a line from event to event, keeps its sticks in order, and tests only new neighbors: **21** tests instead of **66** find all **5** crossings.",
      "两根棍相交之前，必定先在一条竖线上相邻。所以 Bentley–Ottmann 算法让扫描线依次经过各事件点，维护线上各棍的顺序，只检测新出现的相邻棍对：只用 **21** 次检测，而不是 **66** 次，就找全了 **5** 个交点。",
    ),
    task: t(
      "step until a crossing joins the queue, and watch its sticks swap when the line gets there.",
      "单步执行到有交点入队，再看扫描线到达时两根棍怎样互换位置。",
    ),
  },
  {
    id: "top",
    scenario: {
      game: "sticks",
      sticks: [
        [0, 0, 2, 2],
        [5, 0, 6, 0],
        [0, 2, 2, 0],
      ],
      algo: "top",
    },
    title: t("Which sticks are on top?", "哪些棍在最上面？"),
    text: t(
      "A later stick lies on any that it meets. Is it enough to test each stick against the one that fell just after it?",
      "后落下的棍会压住与它相交的棍。每根棍只和紧接着落下的那一根比较，够不够？",
    ),
    goal: { kind: "task", checkpoints: [{ isAtEnd: true }, { changedKeys: ["sticks"] }] },
    conclusion: t(
      "A later stick lies on any that it meets. Testing only neighbors in height order is a common slip: stick **1** meets nothing, and so hides that stick **2** pins stick **0**.",
      "后落下的棍会压住与它相交的棍。只检查高度相邻的两根是常见的错误：**1** 号棍不与任何棍相交，于是就漏掉了 **2** 号棍压着 **0** 号棍。",
    ),
    task: t(
      "step down the pile, then press Edit, pick a stick and send it to the top.",
      "从上往下单步检查，再按“编辑”，选一根棍放到最上面。",
    ),
  },
  {
    id: "greedy",
    scenario: { game: "sticks", seed: 168310, count: 10, table: 5 },
    title: t("Greedy clears any stack", "贪心总能清空叠放的棍"),
    text: t(
      "Greedy pulls any stick that nothing pins. Can it ever get stuck on a stacked pile, and what would it take?",
      "贪心每次抽走一根没被压住的棍。在叠放的棍堆上它会卡住吗？怎样才能让它卡住？",
    ),
    goal: { kind: "task", checkpoints: [{ changedKeys: ["woven"], positiveField: "remaining" }] },
    conclusion: t(
      "The last stick to fall is always free, and a pull never pins anything. So every order of clean pulls takes all **10** sticks for the same **52** points, and there is nothing to search for.",
      "最后落下的棍总是可抽的，而抽走一根棍不会压住别的棍。所以无论按什么顺序抽，都能抽走全部 **10** 根，同样得 **52** 分，无需搜索。",
    ),
    task: t(
      "press Edit, then Weave, and pick the crossings of a triangle until a cycle locks the pile.",
      "按“编辑”，再用“交织”翻转三角形上的交点，围出一个锁死棍堆的环。",
    ),
  },
  {
    id: "flat",
    scenario: { game: "sticks", seed: 42, count: 12, rule: "flat" },
    title: t("A flat table locks", "平放就会锁死"),
    text: t(
      "On a flat table, sticks that meet pin each other. How far does greedy get, and what does it take to clear the rest?",
      "平放时，相交的棍互相压住。贪心能抽走多少根？剩下的又该怎么办？",
    ),
    goal: { kind: "task", checkpoints: [{ isAtEnd: true }, { keys: { algo: "fewest-forced" }, minStep: 1 }] },
    conclusion: t(
      "If sticks that meet pin each other, no clean pull frees anything. Greedy takes the **6** loners, backtracking over clean pulls does no better, and under **3**% of such piles clear. Force is needed: greedy forces **4** where **3** will do.",
      "如果相交的棍互相压住，抽走可抽的棍不会释放任何棍。贪心只能抽走 **6** 根孤立的棍，回溯也无济于事，这样的棍堆能清空的不到 **3**%。只能强抽：贪心要 **4** 次，其实 **3** 次就够。",
    ),
    task: t(
      "go to the end, then choose “Fewest forced” under Algorithm and watch it backtrack.",
      "先跳到结尾，再在“算法”里选“最少强抽”，看它如何回溯。",
    ),
  },
  {
    id: "best-score",
    scenario: { game: "sticks", seed: 176019, count: 10, table: 5, vs: "best-score", prefer: "value", pulls: 4 },
    title: t("Where greedy loses", "贪心何时失效"),
    text: t(
      "Now the pulls are limited. Is it still safe to take the most valuable free stick each time?",
      "现在抽的次数有限。每次都抽分值最高的可抽的棍，还是最优的吗？",
    ),
    goal: { kind: "task", checkpoints: [{ minStep: 1 }, { changedKeys: ["sticks", "seed", "count"] }] },
    conclusion: t(
      "With only **4** pulls, order matters. Always taking the most valuable free stick scores **16**. Backtracking spends a pull on a cheap stick to dig out a valuable one, and scores **38**.",
      "只能抽 **4** 次时，顺序就很重要了。每次抽分值最高的可抽的棍，只得 **16** 分；回溯先抽一根低分的棍，释放下面的高分棍，能得 **38** 分。",
    ),
    task: t(
      "go to the first difference, then open Study to find a smaller counterexample.",
      "跳到第一处分歧，再到“学习工具”里找一个更小的反例。",
    ),
  },
];
