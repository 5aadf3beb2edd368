const text = require("fs").readFileSync(0, "utf8");
const [header, ...grid] = text.trim().split("\n");
const [h, w] = header.split(" ").map(Number);
const MOD = 1_000_000_007;

// dp[i][j] is the number of ways to row i, column j.
// dp[i][j] 是到达第 i 行第 j 列的走法数。
const dp = grid.map(() => new Array(w).fill(0));
dp[0][0] = 1;
for (let i = 0; i < h; i++) {
  for (let j = 0; j < w; j++) {
    if (grid[i][j] === "#" || i + j === 0) continue;
    const above = i > 0 ? dp[i - 1][j] : 0;
    const left = j > 0 ? dp[i][j - 1] : 0;
    dp[i][j] = (above + left) % MOD;
  }
}

console.log(dp[h - 1][w - 1]);
