const text = require("fs").readFileSync(0, "utf8");
const [n, ...h] = text.trim().split(/\s+/).map(Number);

// dp[i] is the least cost to reach cell i, from prev[i].
// dp[i] 是到达第 i 格的最小花费，上一格是 prev[i]。
const dp = new Array(n).fill(Infinity);
const prev = new Array(n).fill(-1);
dp[0] = 0;
for (let i = 1; i < n; i++) {
  for (let j = Math.max(0, i - 2); j < i; j++) {
    const total = dp[j] + Math.abs(h[i] - h[j]);
    if (total < dp[i]) {
      dp[i] = total;
      prev[i] = j;
    }
  }
}

console.log(dp[n - 1]);
