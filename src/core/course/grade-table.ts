import { toCsv } from "../io/csv-export.ts";
import { type Language, type Text, t, translateText } from "../text/text.ts";
import type { CourseDocument, DocumentPage, HandIn } from "./document.ts";
import type { Goal } from "./goal.ts";
import type { Mark } from "./judge.ts";

export interface Question {
  page: DocumentPage & { goal: Goal };
  /** The page's 1-based position in the course. */
  number: number;
}

export interface GradeRow {
  handIn: HandIn;
  /** One per question; undefined where there is no answer. */
  marks: (Mark | undefined)[];
}

export const listQuestions = ({ pages }: CourseDocument): Question[] =>
  pages.flatMap((page, index) => (page.goal ? { page: { ...page, goal: page.goal }, number: index + 1 } : []));

const roundScore = (score: number): number => Math.round(100 * score) / 100;

/** Undefined while a program has not been run, because the total would be too low. */
export function computeTotal(marks: GradeRow["marks"]): number | undefined {
  if (marks.some((mark) => mark && mark.score === undefined)) return undefined;
  return roundScore(marks.reduce((sum, mark) => sum + (mark?.score ?? 0), 0));
}

export const GRADE_HEADINGS = { student: t("Student", "学生"), total: t("Total", "总分"), answer: t("answer", "作答") };

/** A row per student: the score of each question, the total, then each answer. */
export function formatGradeCsv(questions: Question[], rows: GradeRow[], lang: Language): string {
  const translate = (text: Text | string): string => translateText(text, lang);
  const titles = questions.map(({ number, page }) => `${number}. ${page.title ?? ""}`.trim());
  const { student, total, answer } = GRADE_HEADINGS;
  // A spreadsheet would read "7 / 10" as a date.
  const formatSummary = (mark?: Mark): string =>
    translate(mark?.summary ?? "").replace(" / ", translate(t(" of ", " 对，共 ")));
  return toCsv([
    [translate(student), ...titles, translate(total), ...titles.map((title) => `${title} (${translate(answer)})`)],
    ...rows.map(({ handIn, marks }) => [
      handIn.name,
      ...marks.map((mark) => (!mark ? 0 : mark.score === undefined ? null : roundScore(mark.score))),
      computeTotal(marks) ?? null,
      ...marks.map(formatSummary),
    ]),
  ]);
}
