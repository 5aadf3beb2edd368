import { clickButtons } from "../e2e/controls.ts";
import type { CourseDocument, DocumentPage, HandIn } from "../src/core/course/document.ts";
import { formatDocumentLink } from "../src/core/course/document.ts";
import { isPlayGoal } from "../src/core/course/play-goal.ts";
import { createPlayGoal, solvePlayGoal } from "../src/core/course/play-goal-solver.ts";
import { validateScenario } from "../src/core/registry.ts";
import { parseScenario } from "../src/core/scenario/schema.ts";
import { withBrowser } from "./browser.ts";
import { readSolution } from "./code.ts";
import { formatInteger, printTable } from "./measure.ts";

const LANE = { game: "hopscotch", cells: 30, blocked: [5, 8, 12, 20, 21] };
const PILE = { game: "sticks", seed: 176_019, count: 10, table: 5 };

async function createCourse(): Promise<CourseDocument> {
  const pages: Omit<DocumentPage, "id" | "text">[] = [
    { scenario: LANE, goal: { kind: "number", field: "energy" } },
    { scenario: { ...PILE, algo: "sweep" }, goal: { kind: "number", field: "crossings" } },
    { scenario: LANE, goal: { kind: "predict" } },
    { scenario: LANE, goal: { kind: "code", problem: "least-energy" } },
  ];
  const playPages = [
    ["energy", LANE],
    ["duel", LANE],
    ["score", { ...PILE, pulls: 4 }],
    ["forced", { ...PILE, rule: "flat" }],
  ] as const;
  for (const [kind, scenario] of playPages)
    pages.push({ scenario, goal: await createPlayGoal(kind, await validateScenario(parseScenario(scenario))) });
  return {
    format: "course",
    v: 1,
    id: "bench",
    title: "",
    pages: pages.map((page, index) => ({ ...page, id: `p${index}`, text: "" })),
  };
}

/** Each student has other numbers, guesses and program text, and a prefix of each optimal game. */
async function createHandIn({ id, pages }: CourseDocument, student: number): Promise<HandIn> {
  const answers: HandIn["answers"] = {};
  for (const { id: pageId, goal, scenario } of pages) {
    const moves = isPlayGoal(goal) && (await solvePlayGoal(goal.kind, parseScenario(scenario))).moves;
    if (moves) answers[pageId] = { moves: moves.slice(0, moves.length - (student % moves.length)) };
    else if (goal?.kind === "number") answers[pageId] = { value: student };
    else if (goal?.kind === "predict")
      answers[pageId] = { guesses: Array.from({ length: 30 }, (_, step) => [step, (step * student) % 9]) };
    else
      answers[pageId] = { language: "javascript", code: `${readSolution("least-energy", "javascript")}// ${student}` };
  }
  return { format: "hand-in", v: 1, course: id, courseTitle: "", name: `Student ${student}`, answers };
}

export const runBenchmark = (): Promise<void> =>
  withBrowser(async ({ createPage, url }) => {
    const course = await createCourse();
    const rows: string[][] = [];
    for (const studentCount of [40, 400]) {
      const handIns = await Promise.all(
        Array.from({ length: studentCount }, (_, student) => createHandIn(course, student)),
      );
      const files = handIns.map((handIn) => ({
        name: handIn.name,
        mimeType: "",
        buffer: Buffer.from(JSON.stringify(handIn)),
      }));
      const page = await createPage();
      async function measureUntil(start: () => Promise<unknown>, selector: string): Promise<string> {
        const startTime = performance.now();
        await start();
        await page.locator(selector).first().waitFor();
        return formatInteger(performance.now() - startTime);
      }
      const link = await formatDocumentLink(course);
      const openMs = await measureUntil(() => page.goto(`${url}#${link}`), ".page-goal");
      await clickButtons(page, "My courses", "Grade");
      const gradeMs = await measureUntil(() => page.locator("dialog input[type=file]").setInputFiles(files), ".grades");
      const runMs =
        studentCount > 40
          ? "–"
          : await measureUntil(
              () => clickButtons(page, /^Run \d+ programs/),
              ".grades tbody tr:last-child :text('accepted')",
            );
      rows.push([String(studentCount), openMs, gradeMs, runMs]);
      await page.close();
    }
    console.log(`## Grading a course of ${course.pages.length} questions\n`);
    printTable(
      ["Hand-ins", "Open the course's link", "From the files to the table", "Check every JavaScript program"],
      rows,
    );
  });
