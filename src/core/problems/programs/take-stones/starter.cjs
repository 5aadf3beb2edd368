const text = require("fs").readFileSync(0, "utf8");
const [n, k, ...sizes] = text.trim().split(/\s+/).map(Number);

// To do: dp[i] is whether the mover wins once i are taken.
// 待完成：dp[i] 表示已取走 i 颗时，轮到的一方是否必胜。
const dp = new Array(k + 1).fill(false);

console.log(dp[0] ? "First" : "Second");
