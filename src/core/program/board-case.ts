import { LocalizedError } from "../errors.ts";
import { loadProblem, PROBLEMS } from "../problems/index.ts";
import { readProblemScenario, validateInput } from "../problems/problem-scenario.ts";
import type { ReferenceTable } from "../problems/reference-tables.ts";
import { solveScenario } from "../registry.ts";
import { parseScenario, type RawScenario, type Scenario, withSection } from "../scenario/schema.ts";
import type { Text } from "../text/text.ts";

/** The board as a program's input, with the right answer. */
export interface BoardCase {
  input: string;
  expected: string;
  tables: ReferenceTable[];
  /** The cells of a best route. */
  path?: number[];
  /** The sticks that the answer names. */
  sticks?: number[];
}

interface DrawableAnswer {
  path?: number[] | null;
  pulled?: number[];
  free?: number[];
}

async function readInput(id: string, scenario: Scenario): Promise<{ input: unknown } | { mismatch: Text }> {
  const problem = await loadProblem(id);
  try {
    return { input: validateInput(problem, problem.fromScenario(scenario)) };
  } catch (error) {
    if (!(error instanceof LocalizedError)) throw error;
    return { mismatch: error.text };
  }
}

/** The case of `view.problem` that the board shows, or why it shows none. */
export async function readBoardCase(scenario: Scenario): Promise<BoardCase | { mismatch: Text }> {
  const id = scenario.view.problem as string;
  const [problem, result] = await Promise.all([loadProblem(id), readInput(id, scenario)]);
  if ("mismatch" in result) return result;
  const { input } = result;
  const answer: DrawableAnswer = await solveScenario(parseScenario(problem.toScenarios(input).at(0)));
  return {
    input: problem.print(input),
    expected: await problem.solve(input),
    tables: (await problem.solveTables?.(input)) ?? [],
    path: answer.path ?? undefined,
    sticks: answer.pulled ?? answer.free,
  };
}

/** The problem that is closest to an algorithm that solves none itself. */
const RELATED_ALGORITHMS: Record<string, string> = { "all-pairs": "grid", sweep: "grid", recursion: "dp", memo: "dp" };
const DEFAULT_PROBLEMS = { sticks: "count-crossings", hopscotch: "least-energy" };

/**
 * The board of `scenario`, without its moves, as an instance of a problem: its own, one that its algorithm solves, or
 * any that fits. If none fits, the sample of the first of those.
 */
export async function convertToProblem(scenario: Scenario): Promise<{ scenario: Scenario; mismatch?: Text }> {
  const { game, solver, view } = scenario;
  const unplayed = withSection(scenario, "play", { ...scenario.play, moves: [] });
  const algorithmId = RELATED_ALGORITHMS[solver.algo] ?? solver.algo;
  const gameIds = Object.keys(PROBLEMS).filter((id) => PROBLEMS[id].game === game);
  const samples = await Promise.all(gameIds.map((id) => readProblemScenario({ id })));
  const relatedIds = gameIds.filter((_, index) => samples[index].solver.algo === algorithmId);
  const ownIds = gameIds.filter((id) => id === view.problem);
  const ids = [...new Set([...ownIds, ...relatedIds, DEFAULT_PROBLEMS[game], ...gameIds])];
  let mismatch: Text | undefined;
  for (const id of ids) {
    const result = await readInput(id, unplayed);
    if ("input" in result) {
      const keys = (await loadProblem(id)).toScenarios(result.input).at(0) as RawScenario;
      return { scenario: parseScenario({ ...keys, problem: id }) };
    }
    mismatch ??= result.mismatch;
  }
  return { scenario: samples[gameIds.indexOf(ids[0])], mismatch };
}
