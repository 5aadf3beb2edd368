import { t } from "../text/text.ts";
import type { Lesson } from "./lesson.ts";

export const COURT_LESSONS: Lesson[] = [
  {
    id: "recursion",
    scenario: { game: "hopscotch", cells: 8, blocked: [3], stones: [6], algo: "recursion" },
    title: t("Ask the cell before", "从前面的格子递归求解"),
    text: t(
      "The best way to Finish ends with a jump from an earlier cell, so ask each of those the same question. How much work is that?",
      "到终点的最优路径，最后一跳总是来自前面某一格，于是对这些格子求解同样的子问题。这要做多少工作？",
    ),
    goal: { kind: "task", checkpoints: [{ minStep: 10 }, { changedKeys: ["cells"] }] },
    conclusion: t(
      "The best way to Finish ends with a jump from an earlier cell, so ask each of those the same question. That recursion is right, but forgetful: it makes **88** calls about **8** open cells.",
      "到终点的最优路径，最后一跳总是来自前面某一格，于是对这些格子求解同样的子问题。这样递归是对的，但不保存结果：共调用 **88** 次，而可落脚的格只有 **8** 个。",
    ),
    task: t(
      "step until the call tree repeats itself, then lengthen the lane in Court settings and watch the calls.",
      "单步执行，直到调用树出现重复，再到“场地设置”里加长场地，看看调用次数怎么变。",
    ),
  },
  {
    id: "memo",
    scenario: { game: "hopscotch", cells: 8, blocked: [3], stones: [6], algo: "memo" },
    title: t("Remember each answer", "记住每个子问题的解"),
    text: t(
      "This is the same recursion, but it writes each result in a table, and looks there first.",
      "还是同样的递归，只是把每个结果记在表里，调用时先查表。",
    ),
    goal: { kind: "task", checkpoints: [{ minGuessCount: 3 }] },
    conclusion: t(
      "Write each result in a table, and every repeated subtree collapses into one look-up: **18** calls instead of **88**. The table fills from left to right, so a plain loop could fill it with no calls at all.",
      "把每个结果记在表里，重复的子树就缩成一次查表：只需调用 **18** 次，而不是 **88** 次，这就是记忆化搜索。表是从左往右填满的，所以不用递归，一个循环也能填完。",
    ),
    task: t(
      "choose Predict under Study, and say which calls are read from the table.",
      "在“学习工具”里打开“预测”，判断哪些调用可以直接查表。",
    ),
  },
  {
    id: "dp",
    isManualPlay: true,
    scenario: { game: "hopscotch", cells: 15, blocked: [5, 8, 12], stones: [7] },
    title: t("The cheapest way to hop", "最省体力的跳法"),
    text: t(
      "The best way to a cell is the best way to some earlier cell plus one jump. How little energy does this lane take?",
      "到一格的最优路径，就是到前面某格的最优路径再加一跳。这个场地最少要多少体力？",
    ),
    goal: { kind: "task", checkpoints: [{ winner: 1 }, { minGuessCount: 3 }] },
    conclusion: t(
      "The best way to a cell is the best way to some earlier cell plus one jump, so each cell is settled once. An empty lane of **10** cells costs **6**; this one costs **9**. Going only forward, stones need no mask: they are just closed cells.",
      "到一格的最优路径，就是到前面某格的最优路径再加一跳，所以每格只需算一次，这就是动态规划。**10** 格无障碍的直线场地要 **6** 点体力，这个场地要 **9** 点。只向前跳时，禁跳格和障碍格没有区别，用不着状态压缩。",
    ),
    task: t(
      "hop it yourself, then start over, choose Predict under Study and settle the cells.",
      "先自己跳一遍，再按“重来”，在“学习工具”里打开“预测”，逐格推算。",
    ),
  },
  {
    id: "gap",
    scenario: { game: "hopscotch", cells: 5, blocked: [1, 2, 3, 4] },
    title: t("A lane with no way through", "无路可走的直线场地"),
    text: t(
      "The hopper cannot cross this lane. What exactly makes a lane impossible?",
      "小人过不了这个场地。究竟什么样的场地才无路可走？",
    ),
    goal: { kind: "task", checkpoints: [{ answer: { energy: 5 } }] },
    conclusion: t(
      "The longest jump is **4** cells, so it clears **3** closed ones at most. With these jumps a lane is impossible exactly when **4** cells in a row are closed.",
      "最远一跳是 **4** 格，至多越过 **3** 个不能落脚的格子。用这些跳法，无路可走当且仅当有连续 **4** 格不能落脚。",
    ),
    task: t(
      "open each closed cell in turn. Which one leaves the lane costing the most energy?",
      "每次只清空一个不能落脚的格子。清空哪一格时最费体力？",
    ),
  },
  {
    id: "ways",
    scenario: {
      game: "hopscotch",
      cells: 9,
      jumps: [
        [1, 1],
        [2, 1],
      ],
      algo: "ways",
    },
    title: t("How many ways?", "有多少种走法？"),
    text: t(
      "Count the routes to Finish without listing them: from which cells can the last hop into a cell come?",
      "不逐条列举，数一数到终点的走法：跳进一格的最后一跳可能来自哪些格子？",
    ),
    goal: { kind: "task", checkpoints: [{ minGuessCount: 3 }, { changedKeys: ["blocked"] }] },
    conclusion: t(
      "With hops of **1** or **2**, the last hop into a cell comes from one of the two before it, so their counts add up: the Fibonacci numbers. This lane has **89** ways, counted without listing any. It is the least-energy table again, with a sum in place of the minimum.",
      "每次跳 **1** 格或 **2** 格时，最后一跳只能来自前面两格之一，所以把两格的走法数相加即可，这正是斐波那契数列。这个场地共有 **89** 种走法，无需逐条列举。它和最少体力用的是同一张表，只是把取最小值换成了求和。",
    ),
    task: t(
      "choose Predict under Study and count the cells; then block one, and see how the sums restart.",
      "在“学习工具”里打开“预测”逐格计数，再加一个障碍格，看求和如何重新开始。",
    ),
  },
  {
    id: "reach",
    scenario: { game: "hopscotch", cells: 3, algo: "reach", vs: "dp" },
    title: t("A route is not the best route", "可行不等于最优"),
    text: t(
      "The deque search keeps the first way that it finds to each cell. Is the first way the cheapest?",
      "双端队列搜索只保留第一次到达各格的路径。最先找到的就是最省体力的吗？",
    ),
    goal: { kind: "task", checkpoints: [{ isAtEnd: true }, { keys: { algo: "buckets" } }] },
    conclusion: t(
      "The deque search keeps the first way that it finds to each cell. It sees Finish at once and leaps for **3**, where two hops cost **2**. Write-ups call it “0-1 BFS”, but that needs every jump to cost 0 or 1. This search proves that a route exists, not that it is cheapest.",
      "双端队列搜索只保留第一次到达各格的路径。它第一步就发现终点，消耗 **3** 点体力直接跳到，而单脚跳两次只要 **2** 点。题解常叫它“0-1 BFS”，但后者要求每跳只消耗 0 或 1。这个搜索只能证明路径存在，不能保证最优。",
    ),
    task: t("play both, then swap the first for the bucket queue.", "播放两者，再把第一个算法换成桶队列。"),
  },
  {
    id: "budget",
    scenario: { game: "hopscotch", cells: 19, algo: "budget", budget: 12 },
    title: t("Fewer jumps, or less energy?", "跳数最少，还是体力最少？"),
    text: t(
      "Long jumps save jumps, and short ones save energy. What can a limited budget of energy buy?",
      "长跳省跳数，短跳省体力。体力预算有限时，最少能几跳到达？",
    ),
    goal: { kind: "task", checkpoints: [{ changedKeys: ["budget"] }] },
    conclusion: t(
      "BFS crosses this lane in **5** jumps, for **15** energy; DP spends **10** energy, in **10** jumps. A table by cell and by jump count holds every bargain between: a budget of **12** buys **8** jumps.",
      "广度优先搜索 **5** 跳就到，却要 **15** 点体力；动态规划只消耗 **10** 点，却要 **10** 跳。按格子和跳数列一张表，就得到所有折中方案：预算 **12** 点时最少 **8** 跳。",
    ),
    task: t("slide the budget, or pick a point of the plot.", "调整“剩余体力”，或在曲线上选一个点。"),
  },
  {
    id: "fetch",
    isManualPlay: true,
    scenario: { game: "hopscotch", rows: 5, cols: 7, blocked: [9, 10, 18, 29], stones: [4, 15, 25], algo: "fetch" },
    title: t("Stones in a bitmask", "用位掩码记录石子"),
    text: t(
      "Every stone must be picked up on the way to Finish. Besides where you stand, what must a solver remember?",
      "到终点之前必须捡起每一颗石子。除了所在的格子，算法还需要记住什么？",
    ),
    goal: { kind: "task", checkpoints: [{ winner: 1 }, { dialog: "review" }] },
    conclusion: t(
      "Once stones are picked up, where you stand is no longer all that matters. **3** stones give each cell **8** states, one bit for each stone. The best round costs **7**.",
      "石子能捡起来之后，状态就不只是所在的格子。**3** 颗石子各占一个二进制位，每格就有 **8** 个状态，这就是状态压缩。最优路径要 **7** 点体力。",
    ),
    task: t("hop beside each stone and finish, then review your game.", "跳到每颗石子旁边，再到终点，然后复盘。"),
  },
  {
    id: "wind",
    scenario: { game: "hopscotch", cells: 12, blocked: [5, 9], algo: "wind", wind: [0.2, 0.2], penalty: 6 },
    title: t("Hopping in the wind", "在风中跳房子"),
    text: t(
      "A gust may carry a jump one cell short or long. Is the best route in calm air still the one to aim for?",
      "阵风会把小人吹近或吹远一格。无风时的最优路径，在风中还是最好的选择吗？",
    ),
    goal: { kind: "task", checkpoints: [{ passedStep: "batch" }, { changedKeys: ["wind"] }] },
    conclusion: t(
      "A gust may carry a jump one cell short or long, so a cell beside a block is a risky aim. In calm air this lane costs **7**; in the wind the best policy expects **11.52**, and takes another route.",
      "阵风会把小人吹近或吹远一格，所以瞄准障碍格旁边是有风险的。无风时这个场地要 **7** 点体力；有风时，最优策略的期望是 **11.52**，路径也不一样。",
    ),
    task: t("take a step, choose “Simulate thousands”, then calm the wind.", "先走一步，选“模拟上万次”，再把风调小。"),
  },
  {
    id: "duel",
    scenario: { game: "hopscotch", cells: 12, algo: "duel", computer: [2] },
    title: t("The duel", "对决"),
    text: t(
      "You and the computer move one hopper in turn, and the last to jump wins. On which cells would you like to leave it?",
      "你和电脑轮流移动同一个小人，跳最后一步的人获胜。你希望把它留在哪些格子上？",
    ),
    goal: { kind: "task", checkpoints: [{ winner: 1 }, { changedKeys: ["blocked"] }] },
    conclusion: t(
      "The last to jump wins. A cell wins if some jump from it reaches a losing cell, so work back from Finish: cells **8** and **3** lose. Land on those, and the computer cannot stop you.",
      "跳最后一步的人获胜。能跳到必败格的格子就是必胜格，所以从终点逆推：第 **8** 格和第 **3** 格是必败格。每次都落在它们上面，电脑就必败。",
    ),
    task: t(
      "beat the computer; then block a cell and work out the new pattern.",
      "战胜电脑，再加一个障碍格，推出新的规律。",
    ),
  },
];
