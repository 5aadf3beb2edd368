import { loadProgram } from "../problems/load-program.ts";

// Typical bugs, each as edits of the worked JavaScript solution: [verdict, the largest size expected in the report,
// then pairs of a pattern and its replacement].

const MISSED_TOUCH = [/\) <= 0/g, ") < 0"];
const NO_BOUNDING_BOX = [/Math\.max\(.*&&/g, ""];
const NO_MODULUS = [" % MOD", ""];
const LAST_LINE = /console\.log.*\n$/;
const replaceAnswer = (code) => [LAST_LINE, code];

const GREEDY_FROG = replaceAnswer(`let total = 0;
  for (let i = 0, j; i < n - 1; i = j) {
    const getClimb = (to) => Math.abs(h[to] - h[i]);
    j = i + 2 < n && getClimb(i + 2) <= getClimb(i + 1) ? i + 2 : i + 1;
    total += getClimb(j);
  }
  console.log(total);`);
const scanAllEarlierCells = (reach) => [
  `j = Math.max(0, i - ${reach}); j < i; j++) {`,
  `j = 0; j < i; j++) { if (i - j > ${reach}) continue;`,
];

export const TYPICAL_BUGS = {
  "segments-meet": {
    "a missed touch": ["wrong", 1, MISSED_TOUCH],
    "collinear sticks that are apart": ["wrong", 1, NO_BOUNDING_BOX],
    "a bounding box in x only": ["wrong", 1, [/Math\.max\(y.*&&/g, ""]],
    "float cross products": ["wrong", 1, ["2 ** 53) {", "Infinity) {"]],
  },
  "count-crossings": {
    "a missed touch": ["wrong", 2, MISSED_TOUCH],
    "collinear sticks that are apart": ["wrong", 4, NO_BOUNDING_BOX],
    "a pair counted in each shared cell": ["wrong", 4, ["lastTested[j] = i;", ""]],
    "all pairs": ["timeout", 100_000, ["j of cell", "j of Array(i).keys()"]],
  },
  "top-sticks": {
    "a missed touch": ["wrong", 2, MISSED_TOUCH],
    "collinear sticks that are apart": ["wrong", 2, NO_BOUNDING_BOX],
    "only the first case": ["wrong", 2, ["while (", "if ("]],
    "no early exit": ["timeout", 100_000, ["break;", ""], ["if (intersects", "if (isTop[i] && intersects"]],
  },
  "flat-greedy": {
    "a missed touch": ["wrong", 2, MISSED_TOUCH],
    "collinear sticks that are apart": ["wrong", 2, NO_BOUNDING_BOX],
    "the stacked rule": ["wrong", 2, ["isFree[i] = isFree[j]", "isFree[j]"]],
  },
  "best-score": {
    "a missed touch": ["wrong", 3, MISSED_TOUCH],
    "a 32-bit total": ["wrong", 8, ["values[i] + rest", "(values[i] + rest) | 0"]],
    greedy: [
      "wrong",
      5,
      replaceAnswer(`let pulled = 0, total = 0;
        for (let pull = 0; pull < k; pull++) {
          const free = [...values.keys()].filter((i) => !(pulled >> i & 1) && !(above[i] & ~pulled));
          const [best] = free.sort((a, b) => values[b] - values[a]);
          pulled |= 1 << best;
          total += values[best];
        }
        console.log(total);`),
    ],
  },
  "least-energy": {
    "no jump of 4": ["wrong", 6, ["i - 4", "i - 3"]],
    "no -1": ["wrong", 4, replaceAnswer("console.log(dp[n + 1]);")],
    "a linear search of the closed cells": ["timeout", 100_000, ["closed.has(i)", "cells.some((cell) => cell === i)"]],
  },
  "frog-1": {
    greedy: ["wrong", 6, GREEDY_FROG],
    "an off-by-one": ["wrong", 3, ["Math.max(0, i - 2)", "Math.max(Math.min(1, i - 1), i - 2)"]],
    "too small an infinity": ["wrong", 2_000, ["Infinity", "1e6"]],
    "quadratic time": ["timeout", 100_000, scanAllEarlierCells(2)],
  },
  "frog-2": {
    "k ignored": ["wrong", 6, ["i - k", "i - 2"]],
    "an off-by-one": ["wrong", 8, ["i - k", "i - k - 1"]],
    "quadratic time": ["timeout", 100_000, scanAllEarlierCells("k")],
  },
  "min-cost-stairs": {
    "the last step always paid": ["wrong", 2, ["dp[n - 1]", "dp[n - 2]"]],
    greedy: [
      "wrong",
      4,
      replaceAnswer(`let total = 0;
        for (let i = 0; i < n - 2; total += cost[i]) i += cost[i + 2] <= cost[i + 1] ? 2 : 1;
        console.log(total);`),
    ],
    "recursion without a table": [
      "timeout",
      50,
      replaceAnswer(`const solve = (i) => (i <= 0 ? 0 : cost[i] + Math.min(solve(i - 1), solve(i - 2)));
        console.log(solve(n - 1));`),
    ],
  },
  // The count first passes the modulus at 44 steps, and on a grid of 18 × 18.
  "broken-stairs": {
    "no modulus": ["wrong", 100, NO_MODULUS],
    "a broken first step missed": ["wrong", 2, ["broken.has(i)", "i > 1 && broken.has(i)"]],
    "an exception": ["error", 1, ["if (i >= 2) ways += dp[i - 2]", "ways += dp[i - 2].valueOf()"]],
  },
  "grid-paths": {
    "no modulus": ["wrong", 1_000, NO_MODULUS],
    "walls ignored on the first row": ["wrong", 4, ['grid[i][j] === "#"', '(i > 0 && grid[i][j] === "#")']],
    "h and w swapped": ["error", 6, ["[h, w]", "[w, h]"], ["dp[h - 1][w - 1]", "dp.at(-1).at(-1)"]],
  },
  "take-stones": {
    "an off-by-one": ["wrong", 4, ["j <= k", "j < k"]],
    "only the last size decides": ["wrong", 8, [/if \(j <= k &&[^}]*\}/, "if (j <= k) dp[i] = !dp[j];"]],
    greedy: [
      "wrong",
      8,
      replaceAnswer(`let turns = 0;
        for (let left = k; left >= sizes[0]; turns++) left -= sizes.findLast((size) => size <= left);
        console.log(turns % 2 ? "First" : "Second");`),
    ],
  },
};

/** Throws if a pattern does not occur, so that no bug silently becomes the correct program. */
export async function loadBuggyProgram(problemId, edits) {
  return edits.reduce(
    (source, [pattern, replacement]) => {
      const edited = source.replace(pattern, replacement);
      if (edited === source) throw new Error(`The solution of ${problemId} does not contain ${pattern}.`);
      return edited;
    },
    await loadProgram(problemId, "javascript", "solution"),
  );
}
