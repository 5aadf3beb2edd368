const text = require("fs").readFileSync(0, "utf8");
const [n, m, ...steps] = text.trim().split(/\s+/).map(Number);
const broken = new Set(steps);
const MOD = 1_000_000_007;

// dp[i] is the number of ways to reach step i.
// dp[i] 是到达第 i 级的走法数。
const dp = new Array(n + 1).fill(0);
dp[0] = 1;
for (let i = 1; i <= n; i++) {
  if (broken.has(i)) continue;
  let ways = dp[i - 1];
  if (i >= 2) ways += dp[i - 2];
  dp[i] = ways % MOD;
}

console.log(dp[n]);
