import { formatNumber, type Text, t } from "../core/text/text.ts";

export const BOARD = {
  board: t("Board", "棋盘"),
  sticks: t("Sticks", "棍"),
  crossings: t("Crossings", "交点"),
  cells: t("Cells", "格子"),
  zoomIn: t("Zoom in", "放大"),
  zoomOut: t("Zoom out", "缩小"),
  fit: t("Fit the board", "显示整个棋盘"),
  overview: t("Lane overview", "全程概览"),
  sideView: (mm: number): Text => t(`From the side: bent ${mm} mm`, `侧视：弯曲 ${mm} mm`),
  badgeValue: t("on each stick: ", "棍上的标签："),
  gridValue: t("in each cell: ", "格中数值："),
  start: t("Start", "起点"),
  finish: t("Finish", "终点"),
};

export const LEGEND = {
  free: t("free", "可抽"),
  pinned: t("pinned", "被压住"),
  crossing: t("crossing", "交点"),
  queued: t("queued crossing", "队列中的交点"),
  left: t("left side", "左侧"),
  right: t("right side", "右侧"),
  blocked: t("blocked", "障碍格"),
  stone: t("stone", "禁跳格"),
  pebble: t("stone", "石子"),
  cost: t("cost to land", "落脚花费"),
  height: t("height", "高度"),
  jump: t("best jump", "最优跳法"),
  route: t("route", "路径"),
  yours: t("your jumps", "你的路径"),
  landing: t("can land", "可落脚"),
  queue: t("queued", "在队列中"),
  stack: t("on the stack", "在调用栈上"),
  tried: t("tried", "尝试的跳法"),
  choice: t("✓ chosen, ✕ skipped", "✓ 已选，✕ 放弃"),
  flagged: t("aim differs from calm air", "瞄准格与无风时不同"),
  gap: t("the gap", "跳不过的缺口"),
};

export const COLOUR_NAMES = [
  t("red", "红"),
  t("blue", "蓝"),
  t("green", "绿"),
  t("yellow", "黄"),
  t("purple", "紫"),
  t("orange", "橙"),
];

export const ITEM = {
  cellCost: (cost: number): Text => t(`cost ${cost}`, `花费 ${cost}`),
  cellHeight: (height: number): Text => t(`height ${height}`, `高度 ${height}`),
  stick: (stick: number): Text => t(`Stick ${stick}`, `${stick} 号棍`),
  worth: (value: number): Text => t(`worth ${formatNumber(value)}`, `${formatNumber(value)} 分`),
  crossing: (upper: number, lower: number): Text =>
    t(`Crossing, ${upper} over ${lower}`, `交点，${upper} 号在 ${lower} 号上面`),
  cell: (cell: number): Text => t(`Cell ${cell}`, `第 ${cell} 格`),
  openCell: t("open", "空地"),
  hopper: t("the hopper is here", "小人在这里"),
  landingCost: (energy: number): Text => t(`can land for ${energy}`, `可落脚，消耗 ${energy}`),
};
