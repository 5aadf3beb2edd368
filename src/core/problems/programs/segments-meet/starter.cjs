// To do: whether sticks a and b have a point in common.
// 待完成：判断棍 a 和棍 b 是否有公共点。
function intersects(a, b) {
  const [x1, y1, x2, y2] = a;
  const [x3, y3, x4, y4] = b;
  return false;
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
