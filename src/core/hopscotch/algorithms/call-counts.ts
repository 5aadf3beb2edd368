import { formatNumber } from "../../text/text.ts";
import { type Court, NO_CELL } from "../court.ts";
import { getSourceCell } from "./top-down.ts";

/** The number `mantissa` × 10^`exponent`. Plain recursion on a thousand cells makes more calls than a double holds. */
export interface CallCount {
  mantissa: number;
  exponent: number;
}

const RESCALE_EXPONENT = 100;
const RESCALE_FACTOR = 10 ** RESCALE_EXPONENT;
const SUPERSCRIPT_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/**
 * Returns the number of calls that plain recursion makes for f(cell), that call included. The table is filled only up
 * to the highest `cell` requested, in O(jumps) time per cell.
 */
export function countRecursionCalls(court: Court, start: number): (cell: number) => CallCount {
  const mantissas = new Float64Array(court.size).fill(1, 0, start + 1);
  const exponents = new Int32Array(court.size);
  let lastFilledCell = start;
  function fillCell(cell: number): void {
    let mantissa = 1;
    let exponent = 0;
    for (const jump of court.jumps) {
      const from = getSourceCell(court, start, cell, jump);
      if (from === NO_CELL) continue;
      const shift = exponents[from] - exponent;
      if (shift === 0) mantissa += mantissas[from];
      else if (shift < 0) mantissa += mantissas[from] * 10 ** shift;
      else [mantissa, exponent] = [mantissas[from] + mantissa * 10 ** -shift, exponents[from]];
    }
    const needsRescale = mantissa >= RESCALE_FACTOR;
    mantissas[cell] = needsRescale ? mantissa / RESCALE_FACTOR : mantissa;
    exponents[cell] = needsRescale ? exponent + RESCALE_EXPONENT : exponent;
  }
  return (cell) => {
    while (lastFilledCell < cell) fillCell(++lastFilledCell);
    return { mantissa: mantissas[cell], exponent: exponents[cell] };
  };
}

/** The number of calls for f(`target`) with a table: one, plus one per jump into each cell that is computed. */
export function countMemoCalls(court: Court, start: number, target: number): number {
  const computedCells = new Set([target]);
  let callCount = 1;
  for (const cell of computedCells) {
    for (const jump of court.jumps) {
      const from = getSourceCell(court, start, cell, jump);
      if (from === NO_CELL) continue;
      callCount++;
      computedCells.add(from);
    }
  }
  return callCount;
}

export const toApproximateNumber = ({ mantissa, exponent }: CallCount): number => mantissa * 10 ** exponent;

/** Every digit below 10¹², and two significant digits from there on: "3.4 × 10²⁸". */
export function formatCallCount({ mantissa, exponent }: CallCount): string {
  if (exponent === 0 && mantissa < 1e12) return formatNumber(mantissa);
  const [digits, power] = mantissa.toExponential(1).split("e");
  return `${digits} × 10${String(exponent + Number(power)).replace(/\d/g, (digit) => SUPERSCRIPT_DIGITS[Number(digit)])}`;
}
