import type { Page } from "../core/course/course.ts";
import type { Goal } from "../core/course/goal.ts";
import type { Mark } from "../core/course/judge.ts";
import type { PlayGoalKind } from "../core/course/play-goal.ts";
import type { PlayHintRequest } from "../core/course/play-goal-solver.ts";
import type { ImportOptions } from "../core/io/import-result.ts";
import type { ProblemSource } from "../core/problems/problem-scenario.ts";
import { buildScene, getRules, loadRules } from "../core/registry.ts";
import type { RawScenario, Scenario } from "../core/scenario/schema.ts";
import type { Language } from "../core/text/text.ts";
import { type Run, type RunOptions, recordRun } from "../core/trace/run.ts";
import type { CheckRequest } from "./check-job.ts";

type ProgressCallback = (fraction: number) => void;

const recordScenario = (
  { scenario, ...options }: { scenario: Scenario } & Pick<RunOptions, "simulation" | "initialStep">,
  onProgress: ProgressCallback,
  onPartialRun?: RunOptions["onPartialRun"],
): Promise<Run> => recordRun(scenario, { ...options, onProgress, onPartialRun });

const findBestMove = async (scenario: Scenario): Promise<number | undefined> =>
  (await import("../core/analysis/review.ts")).findBestMove(scenario);

const importProblemScenario = (): Promise<typeof import("../core/problems/problem-scenario.ts")> =>
  import("../core/problems/problem-scenario.ts");

async function judgePages(pages: { page: Page<Goal>; answers: unknown[] }[]): Promise<(Mark | undefined)[][]> {
  const { judgeAnswers } = await import("../core/course/judge.ts");
  return Promise.all(pages.map(({ page, answers }) => judgeAnswers(page, answers)));
}

/** The work that may block for long, and so runs in a worker. */
export const JOBS = {
  record: recordScenario,
  // A separate name, so that two compared runs can be recorded at once.
  recordCompared: recordScenario,
  /** Returns a copy, because the output is transferred and the worker's own cache must stay. */
  async precompute(scenario: Scenario) {
    await loadRules(scenario);
    return structuredClone(getRules(scenario).precomputation?.computeResult(buildScene(scenario)));
  },
  summary: async (scenario: Scenario) => (await import("../core/analysis/review.ts")).summarizeGame(scenario),
  async simulate(scenario: Scenario) {
    await loadRules(scenario);
    return getRules(scenario).prepareSimulation?.(scenario);
  },
  hint: findBestMove,
  // A separate name, so that a hint cannot supersede it.
  computerMove: findBestMove,
  review: async (scenario: Scenario, onProgress: ProgressCallback) =>
    (await import("../core/analysis/review.ts")).reviewGame(scenario, onProgress),
  counterexample: async ({ scenario, seed }: { scenario: Scenario; seed: number }, onProgress: ProgressCallback) =>
    (await import("../core/analysis/counterexample.ts")).findCounterexample(scenario, seed, onProgress),
  async csv(
    { scenario, lang, of }: { scenario: Scenario; lang: Language; of: "answer" | "steps" },
    onProgress: ProgressCallback,
  ) {
    const { exportAnswerCsv, exportStepsCsv } = await import("../core/io/csv-export.ts");
    return of === "answer" ? exportAnswerCsv(scenario, onProgress) : exportStepsCsv(scenario, lang, onProgress);
  },
  decode: async (file: Blob) => (await import("../core/io/decode.ts")).decodeFile(file),
  read: async ({ text, options }: { text: string; options?: ImportOptions }) =>
    (await import("../core/io/import.ts")).listImportResults(text, options),
  readProblem: async (source: ProblemSource) => (await importProblemScenario()).readProblemScenario(source),
  selectProblemCase: async ({ scenario, caseNumber }: { scenario: Scenario; caseNumber: number }) =>
    (await importProblemScenario()).selectCase(scenario, caseNumber),
  readBoardCase: async (scenario: Scenario) => (await import("../core/program/board-case.ts")).readBoardCase(scenario),
  convertToProblem: async (scenario: Scenario) =>
    (await import("../core/program/board-case.ts")).convertToProblem(scenario),
  playGoal: async ({ kind, scenario }: { kind: PlayGoalKind; scenario: Scenario }) =>
    (await import("../core/course/play-goal-solver.ts")).createPlayGoal(kind, scenario),
  puzzle: async ({ game, id }: { game: Scenario["game"]; id: string }) =>
    (await import("../core/course/puzzles/puzzles.ts")).loadPuzzle(game, id),
  playHint: async (request: PlayHintRequest) =>
    (await import("../core/course/play-goal-solver.ts")).findPlayHint(request),
  check: async (request: CheckRequest) => (await import("./check-job.ts")).advanceCheck(request),
  goalChoices: async (raw: RawScenario) => (await import("../core/course/goal-choices.ts")).listGoalChoices(raw),
  answerScenario: async ({ page, answer }: { page: Page<Goal>; answer: unknown }) =>
    (await import("../core/course/answer-scenario.ts")).createAnswerScenario(page, answer),
  judge: judgePages,
  // A separate name, so that a course's page behind the marks cannot supersede it.
  grade: judgePages,
  solveProblem: async (scenario: Scenario) => (await importProblemScenario()).solveBoard(scenario),
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type OutputOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
