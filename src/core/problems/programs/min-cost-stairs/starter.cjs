const text = require("fs").readFileSync(0, "utf8");
// Start and Finish cost nothing.
// 起点和终点没有花费。
const cost = [0, ...text.match(/\d+/g).map(Number), 0];
const n = cost.length;

// To do: dp[i] is the least cost to stand on cell i.
// 待完成：dp[i] 是站上第 i 格的最小花费。
const dp = new Array(n).fill(0);

console.log(dp[n - 1]);
