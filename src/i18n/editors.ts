import { type Text, t } from "../core/text/text.ts";

export const TOSS = {
  count: t("Sticks", "棍数"),
  seed: t("Seed", "种子"),
  table: t("Table", "桌面边长"),
  toss: t("Toss", "撒棍"),
  newSeed: t("New seed", "换个种子"),
  mikado: t("Mikado set, 41 sticks", "Mikado 标准套装（41 根）"),
  empty: t("Empty table, to draw on", "清空桌面，自己画"),
};

export const INSPECTOR = {
  value: t("Value", "分值"),
  add: t("Add a stick", "添加一根"),
  rotateLeft: t("Turn left", "逆时针转"),
  rotateRight: t("Turn right", "顺时针转"),
  toBottom: t("To the bottom", "放到最底"),
  lower: t("One lower", "下移一层"),
  raise: t("One higher", "上移一层"),
  toTop: t("To the top", "放到最上"),
  delete: t("Delete", "删除"),
};

export const COURT = {
  cells: t("Cells", "格数"),
  rows: t("Rows", "行数"),
  cols: t("Columns", "列数"),
  start: t("Start", "起点"),
  finish: t("Finish", "终点"),
  density: t("Blocked cells", "障碍格比例"),
  randomize: t("Random court", "随机场地"),
  throwStone: t("Throw a stone", "扔一颗石子"),
  clear: t("Clear", "清空"),
};

export const JUMPS = {
  length: t("Length", "长度"),
  energy: t("Energy", "体力"),
  lengthLabel: (row: number): Text => t(`Length of jump ${row}`, `第 ${row} 种跳法的长度`),
  energyLabel: (row: number): Text => t(`Energy of jump ${row}`, `第 ${row} 种跳法的体力`),
  remove: (row: number): Text => t(`Remove jump ${row}`, `删除第 ${row} 种跳法`),
  add: t("Add a jump", "添加跳法"),
  reset: t("Usual jumps", "恢复默认"),
  backward: t("Allow backward jumps", "允许向后跳"),
};
