import { solveScenario } from "../registry.ts";
import { parseScenario, type RawScenario, type Scenario } from "../scenario/schema.ts";
import type { Text } from "../text/text.ts";
import type { ReferenceTable } from "./reference-tables.ts";

/** Uniform in [0, 1). */
export type Random = () => number;

/** One scenario per case. An array qualifies; an input with many cases builds each on demand. */
export interface ScenarioList {
  length: number;
  at(caseIndex: number): RawScenario | undefined;
}

/** A problem in the style of an online judge. `Input` is the parsed form of a whole input text. */
export interface Problem<Input> {
  statement: Text;
  inputFormat: Text;
  outputFormat: Text;
  sample: string;

  /** Throws a `ValidationError` or `LimitError` with the line, the expected and the actual value. */
  parse(text: string): Input;
  /** The inverse of `parse`. */
  print(input: Input): string;
  /** The exact output, including the final newline. */
  solve(input: Input): Promise<string>;
  /** For a dynamic programming problem: its table in each common convention, the worked solution's first. */
  solveTables?(input: Input): Promise<ReferenceTable[]>;

  toScenarios(input: Input): ScenarioList;
  /**
   * The inverse of `toScenarios`, for one case. Throws a `ValidationError` with the reason if the board is not an
   * instance of the problem. Only `parse` checks limits.
   */
  fromScenario(scenario: Scenario): Input;
  /** For a problem with several cases: `input` with one case replaced by the only case of `replacement`. */
  replaceCase?(input: Input, caseIndex: number, replacement: Input): Input;

  /** The singular noun that `getSize` counts, in Chinese with its measure word. */
  sizeUnit: Text;
  /** The size that a report states. */
  getSize(input: Input): number;
  /** The `size` at which `generate` gives a full-size input. */
  maxSize: number;
  /** Replaces `maxSize` where Python in the browser needs seconds for it. A naive program still times out at it. */
  reducedSize?: number;
  /** Replaces the command's default time limit, to separate a textbook program in CPython from a quadratic one. */
  commandTimeLimitMs?: number;
  /** A valid input of `size` items, from 1 to `maxSize`. Small sizes favor degenerate configurations. */
  generate(random: Random, size: number): Input;
  /** Valid, strictly simpler inputs, the largest reduction first. Repeated shrinking terminates. */
  shrink(input: Input): Iterable<Input>;
}

/** `Answer` is the serialized answer of the algorithm that `raw` selects. */
export const solveRawScenario = <Answer>(raw: RawScenario): Promise<Answer> =>
  solveScenario(parseScenario(raw)) as Promise<Answer>;

export const printLines = (lines: readonly (string | number)[]): string => lines.map((line) => `${line}\n`).join("");
