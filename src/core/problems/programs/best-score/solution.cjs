// Positive if (x, y) is left of the stick, 0 if in line.
// 点 (x, y) 在棍的左侧时为正，共线时为 0。
function cross([x1, y1, x2, y2], x, y) {
  return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);
}

// The bounding boxes overlap, and each straddles the other.
// 先做快速排斥实验，再做跨立实验。
function intersects(a, b) {
  const [x1, y1, x2, y2] = a;
  const [x3, y3, x4, y4] = b;
  return (
    Math.max(x1, x2) >= Math.min(x3, x4) &&
    Math.max(x3, x4) >= Math.min(x1, x2) &&
    Math.max(y1, y2) >= Math.min(y3, y4) &&
    Math.max(y3, y4) >= Math.min(y1, y2) &&
    cross(a, x3, y3) * cross(a, x4, y4) <= 0 &&
    cross(b, x1, y1) * cross(b, x2, y2) <= 0
  );
}

const text = require("fs").readFileSync(0, "utf8");
const rows = text
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
const [n, k] = rows.shift();
const sticks = rows.map((row) => row.slice(0, 4));
const values = rows.map((row) => row[4]);

// Bit j of above[i] is set if stick j lies on stick i.
// 第 j 根棍压住第 i 根时，above[i] 的第 j 位是 1。
const above = new Array(n).fill(0);
for (let i = 0; i < n; i++) {
  for (let j = i + 1; j < n; j++) {
    if (intersects(sticks[i], sticks[j])) above[i] |= 1 << j;
  }
}

// Leave or pull each stick, from stick i down to stick 0.
// 从第 i 根到第 0 根，逐根决定留下还是抽出。
function findBest(i, pulled, pullsLeft) {
  if (i < 0 || pullsLeft === 0) return 0;
  const best = findBest(i - 1, pulled, pullsLeft);
  if (above[i] & ~pulled) return best;
  const rest = findBest(i - 1, pulled | (1 << i), pullsLeft - 1);
  return Math.max(best, values[i] + rest);
}

console.log(findBest(n - 1, 0, k));
