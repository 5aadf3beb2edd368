// Brute-force solutions from input text to output text. They share no code with the problems or the solvers.

const readNumbers = (text) => (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
const takeRows = (numbers, count, width) => Array.from({ length: count }, () => numbers.splice(0, width));

/** Solves A + s·AB = C + u·CD exactly. Coordinates must be multiples of 0.5, and sticks must have length. */
function doSticksMeet(first, second) {
  const [ax, ay, bx, by, cx, cy, dx, dy] = [...first.slice(0, 4), ...second.slice(0, 4)].map((x) => BigInt(2 * x));
  const [abx, aby, cdx, cdy, acx, acy] = [bx - ax, by - ay, dx - cx, dy - cy, cx - ax, cy - ay];
  const [denominator, s, u] = [abx * cdy - aby * cdx, acx * cdy - acy * cdx, acx * aby - acy * abx];
  if (denominator !== 0n) return [s, u].every((numerator) => numerator * (denominator - numerator) >= 0n);
  const projections = [acx * abx + acy * aby, (dx - ax) * abx + (dy - ay) * aby];
  return u === 0n && projections.some((x) => x >= 0n) && projections.some((x) => x <= abx * abx + aby * aby);
}

function readPile(numbers) {
  return takeRows(numbers, numbers.shift(), 4);
}

/** Every sequence of cells from 0 to `finish`. */
function listPaths(finish, getSuccessors, path = [0]) {
  if (path.at(-1) === finish) return [path];
  const successors = getSuccessors(path.at(-1)).filter((cell) => cell <= finish);
  return successors.flatMap((cell) => listPaths(finish, getSuccessors, [...path, cell]));
}

const listLanePaths = (finish, maxJump, closedCells = []) =>
  listPaths(finish, (cell) =>
    Array.from({ length: maxJump }, (_, index) => cell + index + 1).filter((next) => !closedCells.includes(next)),
  );

function findMinTotal(paths, getCost) {
  const totals = paths.map((path) => path.slice(1).reduce((sum, cell, index) => sum + getCost(path[index], cell), 0));
  return totals.length > 0 ? Math.min(...totals) : -1;
}

const solveFrog = (heights, maxJump) =>
  findMinTotal(listLanePaths(heights.length - 1, maxJump), (from, to) => Math.abs(heights[from] - heights[to]));

/** Each returns the lines of the output. */
const ORACLES = {
  "segments-meet": ([count, ...numbers]) =>
    takeRows(numbers, count, 8).map((row) => (doSticksMeet(row, row.slice(4)) ? "YES" : "NO")),
  "count-crossings": (numbers) => [
    readPile(numbers).flatMap((a, index, sticks) => sticks.slice(0, index).filter((b) => doSticksMeet(a, b))).length,
  ],
  "top-sticks"(numbers) {
    const lines = [];
    while (numbers[0] > 0) {
      const top = readPile(numbers).flatMap((a, index, sticks) =>
        sticks.slice(index + 1).some((b) => doSticksMeet(a, b)) ? [] : index + 1,
      );
      lines.push(`Top sticks: ${top.join(", ")}.`);
    }
    return lines;
  },
  "flat-greedy"(numbers) {
    const pulled = readPile(numbers).flatMap((a, index, sticks) =>
      sticks.some((b) => a !== b && doSticksMeet(a, b)) ? [] : index,
    );
    return [pulled.length, pulled.join(" ")];
  },
  "best-score"([count, pulls, ...numbers]) {
    const sticks = takeRows(numbers, count, 5);
    const scores = Array.from({ length: 2 ** count }, (_, mask) => {
      const taken = sticks.filter((_, index) => (mask >> index) & 1);
      const isFree = (a) => sticks.slice(sticks.indexOf(a) + 1).every((b) => taken.includes(b) || !doSticksMeet(a, b));
      return taken.length <= pulls && taken.every(isFree) ? taken.reduce((sum, stick) => sum + stick[4], 0) : 0;
    });
    return [Math.max(...scores)];
  },
  "least-energy": ([count, , ...closedCells]) => [
    findMinTotal(listLanePaths(count + 1, 4, closedCells), (from, to) => [1, 1, 2, 3][to - from - 1]),
  ],
  "frog-1": ([, ...heights]) => [solveFrog(heights, 2)],
  "frog-2": ([, maxJump, ...heights]) => [solveFrog(heights, maxJump)],
  "min-cost-stairs": (costs) => [findMinTotal(listLanePaths(costs.length + 1, 2), (_, to) => costs[to - 1] ?? 0)],
  "broken-stairs": ([finish, , ...brokenSteps]) => [listLanePaths(finish, 2, brokenSteps).length],
  "grid-paths"([rowCount, colCount], text) {
    const cells = text.match(/[.#]/g);
    const getSuccessors = (cell) =>
      [cell + colCount, ...((cell + 1) % colCount > 0 ? [cell + 1] : [])].filter((next) => cells[next] === ".");
    return [listPaths(rowCount * colCount - 1, getSuccessors).length];
  },
  "take-stones"([, stoneCount, ...sizes]) {
    const isWinning = (remaining) => sizes.some((size) => size <= remaining && !isWinning(remaining - size));
    return [isWinning(stoneCount) ? "First" : "Second"];
  },
};

export const solveByBruteForce = (id, text) => `${ORACLES[id](readNumbers(text), text).join("\n")}\n`;
