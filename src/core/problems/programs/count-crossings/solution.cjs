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
const [[n], ...sticks] = rows;

// A uniform grid, with cells as wide as an average stick.
// 均匀网格，格子的边长取棍的平均跨度。
let totalSpan = 0;
for (const [x1, y1, x2, y2] of sticks) {
  totalSpan += Math.abs(x2 - x1) + Math.abs(y2 - y1);
}
const side = totalSpan / n || 1;

function getCellRange(start, end) {
  const low = Math.floor(Math.min(start, end) / side);
  return [low, Math.floor(Math.max(start, end) / side)];
}

// Only sticks that share a cell can meet.
// 只有经过同一个格子的棍才可能相交。
const grid = new Map();
const lastTested = new Array(n).fill(-1);
let count = 0;
for (let i = 0; i < n; i++) {
  const [x1, y1, x2, y2] = sticks[i];
  const [left, right] = getCellRange(x1, x2);
  const [bottom, top] = getCellRange(y1, y2);
  lastTested[i] = i;
  for (let x = left; x <= right; x++) {
    for (let y = bottom; y <= top; y++) {
      const key = x * 100_003 + y;
      if (!grid.has(key)) grid.set(key, []);
      const cell = grid.get(key);
      for (const j of cell) {
        if (lastTested[j] === i) continue;
        lastTested[j] = i;
        if (intersects(sticks[i], sticks[j])) count++;
      }
      cell.push(i);
    }
  }
}

console.log(count);
