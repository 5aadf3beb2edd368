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

let start = 0;
while (rows[start][0] > 0) {
  const [n] = rows[start];
  const sticks = rows.slice(start + 1, start + 1 + n);
  start += n + 1;

  // Few sticks stay on top, so most scans end early.
  // 留在最上面的棍很少，所以内层循环大多很快结束。
  const isTop = new Array(n).fill(true);
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) {
      if (intersects(sticks[i], sticks[j])) {
        isTop[i] = false;
        break;
      }
    }
  }

  const top = isTop.flatMap((flag, i) => (flag ? i + 1 : []));
  console.log(`Top sticks: ${top.join(", ")}.`);
}
