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

// A free stick meets no other, so pulling it frees none.
// 可抽的棍不与其他棍相交，抽走它不会让别的棍变得可抽。
const isFree = new Array(n).fill(true);
for (let i = 0; i < n; i++) {
  for (let j = 0; j < i; j++) {
    if (intersects(sticks[i], sticks[j])) {
      isFree[i] = isFree[j] = false;
    }
  }
}

const pulled = [...sticks.keys()].filter((i) => isFree[i]);
console.log(pulled.length);
console.log(pulled.join(" "));
