const text = require("fs").readFileSync(0, "utf8");
const [n, m, ...steps] = text.trim().split(/\s+/).map(Number);
const broken = new Set(steps);
const MOD = 1_000_000_007;

// To do: dp[i] is the number of ways to reach step i.
// 待完成：dp[i] 是到达第 i 级的走法数。
const dp = new Array(n + 1).fill(0);

console.log(dp[n]);
