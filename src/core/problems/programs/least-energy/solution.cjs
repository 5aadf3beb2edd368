const text = require("fs").readFileSync(0, "utf8");
const [n, m, ...cells] = text.trim().split(/\s+/).map(Number);
const closed = new Set(cells);
// The energy of a jump, by its length.
// 各种长度的跳跃所消耗的体力。
const ENERGY = { 1: 1, 2: 1, 3: 2, 4: 3 };

// dp[i] is the least energy to reach cell i, from prev[i].
// dp[i] 是到达第 i 格的最少体力，上一格是 prev[i]。
const dp = new Array(n + 2).fill(Infinity);
const prev = new Array(n + 2).fill(-1);
dp[0] = 0;
for (let i = 1; i <= n + 1; i++) {
  if (closed.has(i)) continue;
  for (let j = Math.max(0, i - 4); j < i; j++) {
    const total = dp[j] + ENERGY[i - j];
    if (total < dp[i]) {
      dp[i] = total;
      prev[i] = j;
    }
  }
}

console.log(dp[n + 1] < Infinity ? dp[n + 1] : -1);
