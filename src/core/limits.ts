export const LIMITS = {
  sticks: 200_000,
  crossings: 5_000_000,
  minCoordinate: 1e-100,
  maxCoordinate: 1e15,
  /** Maximum stick value; keeps every score a safe integer. */
  value: 1_000_000_000,
  cells: 1_000_000,
  /** Each stone takes one bit of a mask. */
  fetchedStones: 20,
  jumpKinds: 100,
  jumpEnergy: 1_000,
  players: 4,
  bytes: 50_000_000,
  /** Lines of delimited text, JSON Lines or an ASCII court; enough for the tallest court. */
  lines: 1_100_000,
  /** Numbers per scenario. Checked before parsing, which dominates memory use. */
  numbers: 4_000_000,
  /** Characters of a learner's program. */
  codeLength: 50_000,
  steps: 1_000_000,
} as const;
