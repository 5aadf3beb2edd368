import { toReplayScenario } from "../../core/course/answer-scenario.ts";
import {
  COURSE_LIMITS,
  type CourseDocument,
  type Document,
  type HandIn,
  readDocuments,
} from "../../core/course/document.ts";
import type { Question } from "../../core/course/grade-table.ts";
import type { Mark } from "../../core/course/judge.ts";
import { getErrorMessage, LimitError } from "../../core/errors.ts";
import { decodeFile } from "../../core/io/decode.ts";
import { validateScenario } from "../../core/registry.ts";
import { withView } from "../../core/scenario/schema.ts";
import type { Text } from "../../core/text/text.ts";
import { GRADING, TEACHER } from "../../i18n/course.ts";
import { replaceScenario } from "../actions/document.ts";
import { closeDialog, showError } from "../actions/shell.ts";
import { saveDraft } from "./authoring.ts";
import { type CourseContext, type CourseState, findCourse, updateCollection } from "./state.ts";

/** UTF-8 takes at most three bytes per UTF-16 code unit. */
const MAX_FILE_BYTES = 3 * COURSE_LIMITS.documentLength;

type Source = Text | string;
type Reading = { source: Source; document: Document } | { source: Source; reason: Text };

async function readSource(input: File | string): Promise<Reading[]> {
  try {
    if (typeof input !== "string" && input.size > MAX_FILE_BYTES)
      throw new LimitError(GRADING.fileTooLarge.en, GRADING.fileTooLarge.zh);
    const text = typeof input === "string" ? input : (await decodeFile(input)).map((sheet) => sheet.text).join("\n");
    const results = await Promise.allSettled(readDocuments(text));
    return results.map((result, index) => {
      const source = typeof input === "string" || results.length > 1 ? GRADING.pastedLink(index + 1) : input.name;
      return result.status === "fulfilled"
        ? { source, document: result.value }
        : { source, reason: getErrorMessage(result.reason) };
    });
  } catch (error) {
    return [{ source: (input as File).name, reason: getErrorMessage(error) }];
  }
}

/** Returns why `course` was not added, if so. */
function addDraft(context: CourseContext, course: CourseDocument): Text | undefined {
  const draft = context.courses.getState().drafts.find(({ id }) => id === course.id);
  saveDraft(context, draft ?? course);
  return draft && JSON.stringify(draft) !== JSON.stringify(course) ? TEACHER.draftExists : undefined;
}

/** Adds the courses and hand-ins in files and pasted text. Each one that fails is listed, and the rest go on. */
export async function addDocuments(context: CourseContext, inputs: (File | string)[]): Promise<void> {
  const { courses } = context;
  const readings = (await Promise.all(inputs.map(readSource))).flat();
  const rejections: CourseState["rejections"] = readings.filter((reading) => "reason" in reading);
  const handIns: { source: Source; handIn: HandIn }[] = [];
  for (const { source, document } of readings.filter((reading) => "document" in reading)) {
    const reason = document.format === "course" && addDraft(context, document);
    if (reason) rejections.push({ source, reason });
    if (document.format === "hand-in") handIns.push({ source, handIn: document });
  }

  // If nothing here is for the selected course, the teacher means the one that the hand-ins name.
  const state = courses.getState();
  const courseIds = handIns.map(({ handIn }) => handIn.course);
  const selectedId = courseIds.includes(state.selectedId ?? "")
    ? state.selectedId
    : (courseIds.find((id) => findCourse(state, id)) ?? state.selectedId);
  updateCollection(context, "handIns", (stored) => {
    const byJson = new Map(stored.map((handIn) => [JSON.stringify(handIn), handIn]));
    for (const { source, handIn } of handIns) {
      if (byJson.size >= COURSE_LIMITS.handIns) rejections.push({ source, reason: GRADING.tooMany });
      else byJson.set(JSON.stringify(handIn), handIn);
      if (handIn.course !== selectedId)
        rejections.push({ source, reason: GRADING.otherCourse(handIn.name, handIn.courseTitle) });
    }
    return [...byJson.values()];
  });
  courses.setState({ rejections, selectedId, ...(handIns.length > 0 && { tab: "grade" }) });
}

/** Also drops the hand-ins of courses that this browser does not have, which no list shows. */
export function clearHandIns(context: CourseContext, courseId: string): void {
  const state = context.courses.getState();
  updateCollection(context, "handIns", (handIns) =>
    handIns.filter(({ course }) => course !== courseId && findCourse(state, course)),
  );
  context.courses.setState({ rejections: [] });
}

/** Opens a student's answer on the board. A program is only shown; it runs on Run or Check. */
export async function replayAnswer(
  { app, courses }: CourseContext,
  { page, number }: Question,
  handIn: HandIn,
  mark: Mark,
): Promise<void> {
  closeDialog(app);
  try {
    const scenario = await app.workerClient.run("answerScenario", { page, answer: handIn.answers[page.id] });
    await validateScenario(scenario);
    courses.setState({
      replay: { caption: GRADING.replaying(handIn.name, number, mark.summary), guesses: mark.guesses },
    });
    replaceScenario(app, withView(toReplayScenario(scenario), { course: handIn.course }));
    app.setState({ notice: undefined });
  } catch (error) {
    showError(app, error);
  }
}
