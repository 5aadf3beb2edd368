import { formatJumpName } from "../hopscotch/messages.ts";
import { type Text, t } from "../text/text.ts";
import type { Lesson } from "./lesson.ts";

// The worked examples that write-ups of the two games use. A test checks every number against the solvers.

const INITIAL_PRESSURES = [0, 2, 1, 0, 1, 2, 0, 0, 1, 0, 3, 0];
const PULLED_STICKS = [0, 3, 6, 7, 9, 11];

/** On a flat table a free stick pins nothing, so its pull changes no other pressure. */
const listPressures = (pullCount: number): (number | string)[] =>
  INITIAL_PRESSURES.map((pressure, stick) => (PULLED_STICKS.slice(0, pullCount).includes(stick) ? "–" : pressure));

function describePath(path: number[]): Text {
  const names = path.slice(1).map((cell, index) => formatJumpName(cell - path[index]));
  const cells = path.join(" → ");
  return t(
    `The path is ${cells}: ${names.map(({ en }) => en).join(", ")}.`,
    `路径是 ${cells}，依次为${names.map(({ zh }) => zh).join("、")}。`,
  );
}

const EMPTY_LANE_PATH = describePath([0, 2, 4, 6, 8, 10, 11]);
const OBSTACLE_LANE_PATH = describePath([0, 2, 4, 6, 9, 11, 13, 15, 16]);

export const CLASSIC_EXAMPLES: Lesson[] = [
  {
    id: "classic-sticks",
    scenario: { game: "sticks", seed: 42, count: 12, rule: "flat" },
    title: t("12 sticks on a flat table", "平放的 12 根棍"),
    text: t(
      "Seed 42 gives **5** crossings: 1–5, 1–10, 2–4, 5–10 and 8–10. A stick's pressure counts the sticks that cross it. Each round pulls one with none: 0, 3, 6, 7, 9, then 11. That leaves **6** locked: 1, 2, 4, 5, 8 and 10.",
      "种子 42 有 **5** 个交点：1–5、1–10、2–4、5–10 和 8–10。一根棍与几根棍相交，被压数就是几。每轮抽走一根被压数为零的棍：依次是 0、3、6、7、9、11。剩下 **6** 根被锁死：1、2、4、5、8、10。",
    ),
    goal: { kind: "task", checkpoints: [{ isAtEnd: true }] },
    task: t("press Greedy step once for each round.", "每按一次“贪心：下一步”，就进行一轮。"),
    table: {
      title: t("Each round's pressures", "每一轮的被压数"),
      rows: [
        [t("Stick", "棍"), ...INITIAL_PRESSURES.keys()],
        ...PULLED_STICKS.map((_, index) => [t(`Round ${index + 1}`, `第 ${index + 1} 轮`), ...listPressures(index)]),
        [t("Locked", "锁死"), ...listPressures(PULLED_STICKS.length)],
      ],
    },
  },
  {
    id: "classic-empty",
    scenario: { game: "hopscotch", cells: 10 },
    title: t("10 empty cells", "10 格，没有障碍"),
    text: t(
      `The least energy is **6**. ${EMPTY_LANE_PATH.en} Write-ups call the deque search (reach) “0-1 BFS”. It is not: that needs every jump to cost 0 or 1, and lets a cheaper route replace a cell's first. This search keeps the first, and spends **8**.`,
      `最少体力是 **6**。${EMPTY_LANE_PATH.zh}题解常把双端队列搜索（reach）叫作“0-1 BFS”，其实不是：后者要求每跳只消耗 0 或 1，且允许用更省的路径更新已到达的格子。这个搜索只保留最先找到的路径，消耗 **8** 点体力。`,
    ),
    goal: { kind: "task", checkpoints: [{ isAtEnd: true }, { keys: { algo: "reach" } }] },
    task: t(
      "go to the end, then choose “Any route: deque search” under Algorithm.",
      "先跳到结尾，再在“算法”里选“能否到达：双端队列搜索”。",
    ),
  },
  {
    id: "classic-obstacles",
    scenario: { game: "hopscotch", cells: 15, blocked: [5, 8, 12], stones: [7] },
    title: t("15 cells with obstacles", "15 格，有障碍"),
    text: t(
      `Cells 5, 8 and 12 are blocked, and a stone lies on 7. The least energy is **9**. ${OBSTACLE_LANE_PATH.en}`,
      `第 5、8、12 格是障碍格，第 7 格有石子，是禁跳格。最少体力是 **9**。${OBSTACLE_LANE_PATH.zh}`,
    ),
    goal: { kind: "task", checkpoints: [{ isInsideStep: true }] },
    task: t(
      "press DP step, then Step into, to see each jump tried.",
      "按“DP：下一步”，再按“单步进入”，看每种跳法如何比较。",
    ),
  },
  {
    id: "classic-impassable",
    scenario: { game: "hopscotch", cells: 5, blocked: [1, 2, 3, 4] },
    title: t("5 cells, no way through", "5 格，无路可走"),
    text: t(
      "Cells 1 to 4 are blocked. The first open cell is **5** away, and the longest jump is **4**. So no jump can be made: there is no path, and the energy stays **∞**.",
      "第 1 到 4 格都是障碍格。最近的可落脚格在 **5** 格之外，而最远只能跳 **4** 格。所以一步也跳不了：没有路径，体力始终是 **∞**。",
    ),
    goal: { kind: "task", checkpoints: [{ changedKeys: ["blocked"] }] },
    task: t("pick a blocked cell to open it.", "点一个障碍格，把它清空。"),
  },
];
