const text = require("fs").readFileSync(0, "utf8");
const rows = text
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
const [[n], ...sticks] = rows;

// To do: count the pairs that meet. All pairs is too slow,
// 待完成：统计相交的棍对。逐对检查太慢，
// but in a large input every stick is short.
// 不过大数据里的棍都很短。
let count = 0;

console.log(count);
