import { globSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";

/** Each row is a banned term and the term that replaces it. */
const TERM_REPLACEMENTS = [
  ["自由", "可抽"],
  ["压力", "被压数"],
  ["双脚跳", "双脚并跳"],
  ["大跳", "长跳"],
  ["单行", "直线场地"],
  ["状压", "状态压缩"],
  ["棍子", "棍"],
  ["路线", "路径"],
  ["费用", "花费"],
  ["画面", "棋盘"],
];

const PROJECT_ROOT = resolve(import.meta.dirname, "../..");
const SOURCE_FILES = globSync(["index.html", "src/**/*.{ts,tsx}"], {
  cwd: PROJECT_ROOT,
  exclude: ["**/*.test.ts"],
}).map((path) => ({ path, source: readFileSync(resolve(PROJECT_ROOT, path), "utf8") }));

const findPathsContaining = (term) =>
  SOURCE_FILES.filter(({ source }) => source.includes(term)).map(({ path }) => path);

test.each(TERM_REPLACEMENTS)("no source file contains %s, which %s replaces", (bannedTerm, standardTerm) => {
  expect(findPathsContaining(bannedTerm)).toEqual([]);
  expect(findPathsContaining(standardTerm)).not.toEqual([]);
});

test("no English text has a British spelling", () => {
  const englishTexts = SOURCE_FILES.flatMap(({ source }) => source.match(/\bt\(\s*(["'`]).*?\1/g) ?? []);
  expect(englishTexts.length).toBeGreaterThan(500);
  const britishPattern = /\b(neighbour|colour|centre|grey|cancell(ed|ing)|labell|behaviour|(milli)?metre)/i;
  expect(englishTexts.filter((text) => britishPattern.test(text))).toEqual([]);
});
