const text = require("fs").readFileSync(0, "utf8");
const [n, ...h] = text.trim().split(/\s+/).map(Number);

// To do: dp[i] is the least cost to reach cell i.
// 待完成：dp[i] 是到达第 i 格的最小花费。
const dp = new Array(n).fill(0);

console.log(dp[n - 1]);
