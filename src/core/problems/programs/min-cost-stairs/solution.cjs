const text = require("fs").readFileSync(0, "utf8");
// Start and Finish cost nothing.
// 起点和终点没有花费。
const cost = [0, ...text.match(/\d+/g).map(Number), 0];
const n = cost.length;

// dp[i] is the least cost to stand on cell i, from prev[i].
// dp[i] 是站上第 i 格的最小花费，上一格是 prev[i]。
const dp = new Array(n).fill(Infinity);
const prev = new Array(n).fill(-1);
dp[0] = 0;
for (let i = 1; i < n; i++) {
  let j = i - 1;
  if (i >= 2 && dp[i - 2] < dp[j]) j = i - 2;
  dp[i] = dp[j] + cost[i];
  prev[i] = j;
}

console.log(dp[n - 1]);
