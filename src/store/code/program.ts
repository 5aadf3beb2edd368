import { loadProgram, type ProgramKind, type ProgramLanguage } from "../../core/problems/load-program.ts";
import { validateScenario } from "../../core/registry.ts";
import { type Scenario, withView } from "../../core/scenario/schema.ts";
import { type Text, t } from "../../core/text/text.ts";
import { CODE } from "../../i18n/code.ts";
import { type OpenOptions, replaceScenario, updateView } from "../actions/document.ts";
import { showError } from "../actions/shell.ts";
import { selectLanguage } from "../selectors.ts";
import { readDraft, readPreferredLanguage, writeDraft, writePreferredLanguage } from "./drafts.ts";
import { type CodeContext, type CodeState, getProgram } from "./state.ts";

// Which program is on screen. Only an edit of the user's own draft changes that draft, so a program from a link, a
// worked solution or another tab never replaces it.

export type ProgramOrigin = "draft" | ProgramKind | "other";

export function getProgramOrigin({ draft, templates }: CodeState, code: string): ProgramOrigin {
  const isTemplate = (kind: ProgramKind): boolean => Object.values(templates?.[kind] ?? {}).includes(code);
  if (code === draft) return "draft";
  if (isTemplate("starter")) return draft === undefined ? "draft" : "starter";
  return isTemplate("solution") ? "solution" : "other";
}

async function loadTemplate(problemId: string, language: ProgramLanguage, kind: ProgramKind): Promise<Text> {
  return t(await loadProgram(problemId, language, kind, "en"), await loadProgram(problemId, language, kind, "zh"));
}

/** Loads the templates and the draft of the scenario's problem, and fills in the language and the code. */
export async function completeProgram({ app, code }: CodeContext): Promise<void> {
  const { view } = app.getState().scenario;
  const [problemId, language] = [view.problem as string, view.language ?? readPreferredLanguage(app.storage)];
  const [starter, solution] = await Promise.all([
    loadTemplate(problemId, language, "starter"),
    loadTemplate(problemId, language, "solution"),
  ]);
  const { view: latest } = app.getState().scenario;
  if (latest.mode !== "code" || latest.problem !== problemId || (latest.language ?? language) !== language) return;
  const draft = readDraft(app.storage, problemId, language);
  code.setState({ templates: { starter, solution }, draft });
  const text = latest.code?.replace(/\r\n?/g, "\n") ?? draft ?? starter[selectLanguage(app.getState())];
  if (text !== latest.code || language !== latest.language) updateView(app, { language, code: text });
}

/** Replaces the user's draft with the program on screen. */
export function saveDraft({ app, code }: CodeContext): void {
  const program = getProgram(app.getState().scenario);
  if (!program) return;
  writeDraft(app.storage, program.problemId, program.language, program.code);
  code.setState({ draft: program.code });
}

export function editCode(context: CodeContext, text: string): void {
  const { app, code } = context;
  const program = getProgram(app.getState().scenario);
  if (!program) return;
  // Another tab may have changed the draft.
  const draft = readDraft(app.storage, program.problemId, program.language) ?? code.getState().draft;
  code.setState({ draft });
  updateView(app, { code: text });
  if (draft === undefined || draft === program.code) saveDraft(context);
}

export function showProgram({ app, code }: CodeContext, origin: "draft" | ProgramKind): void {
  const { templates, draft } = code.getState();
  const template = templates?.[origin === "solution" ? "solution" : "starter"][selectLanguage(app.getState())];
  updateView(app, { code: (origin === "draft" ? draft : undefined) ?? template });
  code.setState({ check: undefined });
}

export function selectProgramLanguage({ app }: CodeContext, language: ProgramLanguage): void {
  writePreferredLanguage(app.storage, language);
  updateView(app, { language, code: undefined });
}

/** Opens the board of `scenario` in Code. The program stays if the problem does. */
export async function openBoard({ app }: CodeContext, scenario: Scenario, options?: OpenOptions): Promise<void> {
  await validateScenario(scenario);
  const { mode, problem, language, code, embed, present, course, lesson } = app.getState().scenario.view;
  const keepsProgram = mode === "code" && (problem ?? scenario.view.problem) === scenario.view.problem;
  const settings = { mode: "code", embed, present, language, ...(keepsProgram && { code, course, lesson }) } as const;
  replaceScenario(app, withView(scenario, settings), options);
}

export async function selectProblem(context: CodeContext, problemId: string): Promise<void> {
  try {
    await openBoard(context, await context.app.workerClient.run("readProblem", { id: problemId }));
  } catch (error) {
    showError(context.app, error);
  }
}

/** Opens the board of `source` as an instance of a problem, or else a sample, with a notice that says why. */
export async function openAsProblem(context: CodeContext, source: Scenario, options?: OpenOptions): Promise<void> {
  const { app } = context;
  const { revision, boardId } = app.getState();
  const { scenario, mismatch } = await app.workerClient.run("convertToProblem", source);
  if (app.getState().revision !== revision || app.getState().boardId !== boardId) return;
  await openBoard(context, scenario, options);
  if (mismatch) app.setState({ notice: { text: CODE.sampleInstead(mismatch) } });
}

/** From Explore: the worked solution of the problem that the board fits. */
export async function openAsCode(context: CodeContext): Promise<void> {
  try {
    await openAsProblem(context, context.app.getState().scenario);
    await completeProgram(context);
    if (getProgram(context.app.getState().scenario)) showProgram(context, "solution");
  } catch (error) {
    showError(context.app, error);
  }
}
