// Positive if (x, y) is left of the stick, 0 if in line.
// 点 (x, y) 在棍的左侧时为正，共线时为 0。
function cross([x1, y1, x2, y2], x, y) {
  const left = (x2 - x1) * (y - y1);
  const right = (y2 - y1) * (x - x1);
  if (left !== right || Math.abs(left) < 2 ** 53) {
    return left - right;
  }
  // Past 2 ** 53, unequal products can round to one number.
  // 超过 2 ** 53 后，不等的乘积可能被舍入成同一个数。
  const exactLeft = BigInt(x2 - x1) * BigInt(y - y1);
  const exactRight = BigInt(y2 - y1) * BigInt(x - x1);
  return Number(exactLeft - exactRight);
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
const answers = [];
for (const row of rows.slice(1)) {
  const a = row.slice(0, 4);
  const b = row.slice(4);
  answers.push(intersects(a, b) ? "YES" : "NO");
}

console.log(answers.join("\n"));
