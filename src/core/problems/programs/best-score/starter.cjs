const text = require("fs").readFileSync(0, "utf8");
const rows = text
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
const [n, k] = rows.shift();
const sticks = rows.map((row) => row.slice(0, 4));
const values = rows.map((row) => row[4]);

// To do: find the highest score in at most k pulls.
// 待完成：求至多抽 k 次的最高得分。
let best = 0;

console.log(best);
