import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createAnswerScenario } from "./answer-scenario.ts";
import { COURSE_LIMITS, formatDocumentLink, parseDocument, readDocuments } from "./document.ts";
import { listGoalChoices } from "./goal-choices.ts";
import { computeTotal, formatGradeCsv, listQuestions } from "./grade-table.ts";
import { judgeAnswers } from "./judge.ts";

// Every later release must read the files in golden/ unchanged: add files, never change one.
const readGolden = (name) => readFileSync(new URL(`golden/${name}`, import.meta.url), "utf8");
const COURSE = JSON.parse(readGolden("course-1.json"));
const HAND_IN = JSON.parse(readGolden("hand-in-1.json"));
const QUESTIONS = listQuestions(COURSE);

const gradeAnswers = (answers) =>
  Promise.all(QUESTIONS.map(async ({ page }) => (await judgeAnswers(page, [answers[page.id]]))[0]));
const listScores = async (answers) => (await gradeAnswers(answers)).map((mark) => mark?.score);

describe("format version 1", () => {
  it("reads the golden files and links whole", async () => {
    const texts = [readGolden("course-1.json"), readGolden("hand-in-1.json")];
    expect(texts.map(parseDocument)).toEqual([COURSE, HAND_IN]);
    expect(await Promise.all(readDocuments(readGolden("links-1.txt")))).toEqual([COURSE, HAND_IN]);
  });

  it("grades the golden hand-in, counting the first guess at each step", async () => {
    const marks = await gradeAnswers(HAND_IN.answers);
    expect(marks.map(({ score }) => score)).toEqual([1, 1, 1 / 3, undefined]);
    expect(computeTotal(marks)).toBeUndefined();
    const { quiz } = await createAnswerScenario(QUESTIONS[2].page, HAND_IN.answers.predict);
    expect(quiz).toEqual({ right: [1], wrong: [2] });
  });

  it("reads links as mail and chat change them, and fails only the damaged ones", async () => {
    const link = await formatDocumentLink(HAND_IN);
    const corrupted = link.replace(/.{4}&sum/, "AAAA&sum");
    const text = `Hi (${link}).\n${link.replaceAll("&", "&amp;")} ${encodeURIComponent(link)} ${link.slice(0, -20)} ${corrupted}`;
    const results = await Promise.allSettled(readDocuments(text));
    expect(results.map(({ value, reason }) => value ?? reason.message)).toEqual([
      HAND_IN,
      HAND_IN,
      HAND_IN,
      expect.stringContaining("cut short"),
      expect.stringContaining("damaged"),
    ]);
  });

  it.each([
    [{ ...COURSE, v: 2 }, "newer release"],
    [{ ...COURSE, pages: [COURSE.pages[0], COURSE.pages[0]] }, "its own id"],
    [{ ...COURSE, pages: [{ ...COURSE.pages[0], scenario: { game: "chess" } }] }, 'Page 1: "game"'],
    [{ ...COURSE, pages: [{ ...COURSE.pages[0], text: "x".repeat(2001) }] }, "pages.0.text"],
    [{ ...HAND_IN, name: "x".repeat(COURSE_LIMITS.documentLength) }, "at most 3,000,000"],
    [{ ...COURSE, title: undefined }, '"title" is missing'],
    [{ ...COURSE, remarks: "" }, '"remarks" is an unknown key'],
    [{ game: "sticks" }, '"format"'],
  ])("names the fault of an invalid document %#", (document, message) => {
    expect(() => parseDocument(JSON.stringify(document))).toThrow(message);
  });
});

it("ignores claimed marks, and gives nothing for an illegal, unfinished or mismatched answer", async () => {
  const claimed = parseDocument(JSON.stringify({ ...HAND_IN, total: 4, answers: { number: { value: 5, score: 1 } } }));
  expect(await listScores(claimed.answers)).toEqual([0, undefined, undefined, undefined]);
  for (const moves of [[9], [2], [4]]) expect((await listScores({ play: { moves } }))[1]).toBe(0);
  expect(await gradeAnswers({ number: { moves: [1] }, predict: null })).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

it("keeps names and titles as text in the CSV", async () => {
  const marks = await gradeAnswers({ ...HAND_IN.answers, code: undefined });
  const rows = [{ handIn: { name: '=SUM(A1),"x"' }, marks }];
  expect(formatGradeCsv(QUESTIONS, rows, "en").split("\r\n")[1]).toBe(`"'=SUM(A1),""x""",1,1,0.33,0,2.33,6,2,1 of 3,`);
});

it("offers the goals that fit a board, with the solver's values", async () => {
  const choices = await listGoalChoices({ game: "hopscotch", cells: 10 });
  expect(choices).toContainEqual({ goal: { kind: "number", field: "energy" }, value: 6 });
  expect(choices).toContainEqual({ goal: { kind: "predict" }, value: 11 });
  expect(choices).toContainEqual({ goal: { kind: "code", problem: "least-energy" } });
  const kinds = (await listGoalChoices({ game: "hopscotch", cells: 1000 })).map(({ goal }) => goal.kind);
  expect(kinds).toEqual(["number", "code"]);
});

it("gives the position of a JSON syntax error, unless the text is no JSON object at all", () => {
  expect(() => parseDocument('{\n  "format": "course"\n  "v": 1\n}')).toThrow("Line 3, column 3 is not valid JSON.");
  expect(() => parseDocument("Dear teacher")).toThrow("nor a link to one. Ask for it again.");
});
