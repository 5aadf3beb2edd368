const text = require("fs").readFileSync(0, "utf8");
const rows = text
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
const [[n], ...sticks] = rows;

// To do: list the sticks that are pulled, in order.
// 待完成：按顺序列出被抽出的棍。
const pulled = [];

console.log(pulled.length);
console.log(pulled.join(" "));
