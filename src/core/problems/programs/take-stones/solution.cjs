const text = require("fs").readFileSync(0, "utf8");
const [n, k, ...sizes] = text.trim().split(/\s+/).map(Number);

// dp[i] is whether the mover wins once i stones are taken.
// dp[i] 表示已取走 i 颗时，轮到的一方是否必胜。
const dp = new Array(k + 1).fill(false);
for (let i = k - 1; i >= 0; i--) {
  for (const size of sizes) {
    const j = i + size;
    if (j <= k && !dp[j]) {
      dp[i] = true;
      break;
    }
  }
}

console.log(dp[0] ? "First" : "Second");
