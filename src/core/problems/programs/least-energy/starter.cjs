const text = require("fs").readFileSync(0, "utf8");
const [n, m, ...cells] = text.trim().split(/\s+/).map(Number);
const closed = new Set(cells);
// The energy of a jump, by its length.
// 各种长度的跳跃所消耗的体力。
const ENERGY = { 1: 1, 2: 1, 3: 2, 4: 3 };

// To do: dp[i] is the least energy to reach cell i.
// 待完成：dp[i] 是到达第 i 格的最少体力。
const dp = new Array(n + 2).fill(Infinity);

console.log(dp[n + 1] < Infinity ? dp[n + 1] : -1);
