import { getErrorMessage, LocalizedError, ValidationError } from "../errors.ts";
import { parseScenario, type RawScenario, type Scenario } from "../scenario/schema.ts";
import { formatCount, formatNumber, formatValue, type Text } from "../text/text.ts";
import { type AnyProblem, loadProblem } from "./index.ts";

// A scenario shows one case of a problem's input. If there are several, `view.input` holds them all, and the board
// overrides the one at `view.case`.

export interface ProblemSource {
  id: string;
  /** Defaults to the sample. */
  text?: string;
  /** From 1, which is the default. */
  caseNumber?: number;
}

function checkCaseNumber(caseCount: number, caseNumber: number): void {
  if (Number.isInteger(caseNumber) && caseNumber >= 1 && caseNumber <= caseCount) return;
  throw new ValidationError(
    `There is no case ${formatValue(caseNumber)}: the input has ${formatCount(caseCount, "case")}.`,
    `没有第 ${formatValue(caseNumber)} 组数据：输入一共有 ${formatNumber(caseCount)} 组。`,
  );
}

export function createRawScenario(id: string, problem: AnyProblem, input: unknown, caseNumber: number): RawScenario {
  const cases = problem.toScenarios(input);
  checkCaseNumber(cases.length, caseNumber);
  const raw = { ...cases.at(caseNumber - 1), problem: id };
  if (cases.length === 1) return raw;
  return { ...raw, input: problem.print(input).trim().split(/\s/).map(Number), case: caseNumber };
}

/** The keys of the scenario that shows one case of `source`. */
export async function readProblemKeys({ id, text, caseNumber = 1 }: ProblemSource): Promise<RawScenario> {
  const problem = await loadProblem(id);
  return createRawScenario(id, problem, problem.parse(text ?? problem.sample), caseNumber);
}

export const readProblemScenario = async (source: ProblemSource): Promise<Scenario> =>
  parseScenario(await readProblemKeys(source));

interface BoardInput {
  id: string;
  problem: AnyProblem;
  /** With the board as the current case. If there is a `mismatch`: only the stored cases, if any. */
  input?: unknown;
  /** Why the board is not an instance of the problem. */
  mismatch?: Text;
}

/** Checks the limits of `problem` on an input that was read from a board, where a line number would mean nothing. */
export function validateInput(problem: AnyProblem, input: unknown): unknown {
  try {
    return problem.parse(problem.print(input));
  } catch (error) {
    const { en, zh } = getErrorMessage(error);
    throw new ValidationError(
      `The board is outside the problem's limits: ${en.slice(en.indexOf(": ") + 2)}`,
      `棋盘超出了题目的范围：${zh.slice(zh.indexOf("：") + 1)}`,
    );
  }
}

async function readBoardInput(scenario: Scenario): Promise<BoardInput> {
  const { problem: id = "", input: numbers, case: caseNumber } = scenario.view;
  const problem = await loadProblem(id);
  const storedInput = problem.replaceCase && numbers.length > 0 ? problem.parse(numbers.join(" ")) : undefined;
  if (storedInput) checkCaseNumber(problem.toScenarios(storedInput).length, caseNumber);
  try {
    const boardInput = validateInput(problem, problem.fromScenario(scenario));
    const input = storedInput ? problem.replaceCase?.(storedInput, caseNumber - 1, boardInput) : boardInput;
    return { id, problem, input };
  } catch (error) {
    if (!(error instanceof LocalizedError)) throw error;
    return { id, problem, input: storedInput, mismatch: error.text };
  }
}

export type BoardSolution = { caseCount: number } & ({ input: string; output: string } | { mismatch: Text });

/** The input text that `scenario` stands for and its output, or why the board does not fit `view.problem`. */
export async function solveBoard(scenario: Scenario): Promise<BoardSolution> {
  const { problem, input, mismatch } = await readBoardInput(scenario);
  const caseCount = input === undefined ? 1 : problem.toScenarios(input).length;
  if (mismatch) return { caseCount, mismatch };
  return { caseCount, input: problem.print(input), output: await problem.solve(input) };
}

/** The scenario of another case of the same input. Edits of the current case stay in the input if they fit. */
export async function selectCase(scenario: Scenario, caseNumber: number): Promise<Scenario> {
  const { id, problem, input } = await readBoardInput(scenario);
  return parseScenario(createRawScenario(id, problem, input, caseNumber));
}
