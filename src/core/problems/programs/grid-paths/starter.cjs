const text = require("fs").readFileSync(0, "utf8");
const [header, ...grid] = text.trim().split("\n");
const [h, w] = header.split(" ").map(Number);
const MOD = 1_000_000_007;

// To do: dp[i][j] is the number of ways to row i, column j.
// 待完成：dp[i][j] 是到达第 i 行第 j 列的走法数。
const dp = grid.map(() => new Array(w).fill(0));

console.log(dp[h - 1][w - 1]);
