import * as v from "valibot";
import { LimitError, LocalizedError, ValidationError } from "../errors.ts";
import { describeJsonError } from "../io/json-syntax.ts";
import { compressText } from "../scenario/compression.ts";
import { computeChecksum, decompressKeys } from "../scenario/link.ts";
import { parseScenario } from "../scenario/schema.ts";
import { formatNumber, formatValue, joinSentences, t } from "../text/text.ts";
import { GOAL_SCHEMA } from "./goal.ts";

// A course and a hand-in as JSON, and as a link that holds that JSON compressed.

export const DOCUMENT_VERSION = 1;

export const COURSE_LIMITS = {
  pages: 50,
  titleLength: 100,
  textLength: 2_000,
  nameLength: 100,
  handIns: 500,
  /** Characters of JSON in one course or hand-in. */
  documentLength: 3_000_000,
  /** Chat applications and mail clients truncate longer links. */
  linkLength: 8_000,
} as const;

const ID_SCHEMA = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
const createTextSchema = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength));

const COURSE_SCHEMA = v.strictObject({
  format: v.literal("course"),
  v: v.literal(DOCUMENT_VERSION),
  id: ID_SCHEMA,
  title: createTextSchema(COURSE_LIMITS.titleLength),
  pages: v.pipe(
    v.array(
      v.strictObject({
        id: ID_SCHEMA,
        scenario: v.record(v.string(), v.unknown()),
        title: v.optional(createTextSchema(COURSE_LIMITS.titleLength)),
        text: createTextSchema(COURSE_LIMITS.textLength),
        goal: v.optional(GOAL_SCHEMA),
        conclusion: v.optional(createTextSchema(COURSE_LIMITS.textLength)),
      }),
    ),
    v.maxLength(COURSE_LIMITS.pages),
    v.check((pages) => new Set(pages.map(({ id }) => id)).size === pages.length, "each page needs its own id"),
  ),
});

/** It has no marks, and any that are added are ignored: `answers` alone are graded. */
const HAND_IN_SCHEMA = v.object({
  format: v.literal("hand-in"),
  v: v.literal(DOCUMENT_VERSION),
  course: ID_SCHEMA,
  courseTitle: createTextSchema(COURSE_LIMITS.titleLength),
  name: createTextSchema(COURSE_LIMITS.nameLength),
  /** By page id. Each is validated against its page's goal when it is graded. */
  answers: v.record(v.string(), v.unknown()),
});

const DOCUMENT_SCHEMA = v.variant("format", [COURSE_SCHEMA, HAND_IN_SCHEMA]);

export type CourseDocument = v.InferOutput<typeof COURSE_SCHEMA>;
export type DocumentPage = CourseDocument["pages"][number];
export type HandIn = v.InferOutput<typeof HAND_IN_SCHEMA>;
export type Document = CourseDocument | HandIn;

function checkPageScenarios({ pages }: CourseDocument): void {
  for (const [index, { scenario }] of pages.entries()) {
    try {
      parseScenario(scenario);
    } catch (error) {
      if (!(error instanceof LocalizedError)) throw error;
      throw new ValidationError(`Page ${index + 1}: ${error.text.en}`, `第 ${index + 1} 页：${error.text.zh}`);
    }
  }
}

const isJsonObjectText = (text: string): boolean => text.trimStart().startsWith("{");

function parseJson(json: string): unknown {
  if (json.length > COURSE_LIMITS.documentLength) {
    const limit = formatNumber(COURSE_LIMITS.documentLength);
    throw new LimitError(`A course or a hand-in has at most ${limit} characters.`, `课程或作业最多 ${limit} 个字符。`);
  }
  try {
    return JSON.parse(json);
  } catch {
    const { en, zh } = joinSentences(
      t(
        "It is neither a whole course or hand-in file nor a link to one.",
        "这不是完整的课程或作业文件，也不是它们的链接。",
      ),
      isJsonObjectText(json) && describeJsonError(json),
      t("Ask for it again.", "请重新获取。"),
    );
    throw new ValidationError(en, zh);
  }
}

function describeIssue(issue: v.BaseIssue<unknown>): [english: string, chinese: string] {
  const path = formatValue(v.getDotPath(issue) ?? "format");
  if (issue.expected === "never") return [`${path} is an unknown key`, `${path} 是未知的键`];
  if (issue.input === undefined) return [`${path} is missing`, `缺少 ${path}`];
  const expectation = issue.expected?.slice(0, 60) ?? issue.message;
  return [`${path} is wrong (expected ${expectation})`, `${path} 有误（应为 ${expectation}）`];
}

export function parseDocument(json: string): Document {
  const input = parseJson(json);
  const version = (input as { v?: unknown } | null)?.v;
  if (typeof version === "number" && version > DOCUMENT_VERSION) {
    throw new ValidationError(
      `It was made by a newer release ("v" is ${version}). Update to open it.`,
      `它来自更新的版本（"v" 为 ${version}），请更新后再打开。`,
    );
  }
  const result = v.safeParse(DOCUMENT_SCHEMA, input, { abortEarly: true });
  if (!result.success) {
    const [english, chinese] = describeIssue(result.issues[0]);
    throw new ValidationError(`It is no valid course or hand-in: ${english}.`, `这不是有效的课程或作业：${chinese}。`);
  }
  if (result.output.format === "course") checkPageScenarios(result.output);
  return result.output;
}

/** Returns the URL hash, without its "#". */
export async function formatDocumentLink(document: Document): Promise<string> {
  const json = JSON.stringify(document);
  return `document=${await compressText(json)}&sum=${computeChecksum(json)}&end=1`;
}

/** Mail and chat applications escape "=" and "&" in either of these ways. */
const LINK_PATTERN = /document(?:=|%3D)([\w-]*)(?:(?:&amp;|&|%26)sum(?:=|%3D)(\w+)(?:&amp;|&|%26)end(?:=|%3D)1)?/gi;

async function parseLinkMatch([, compressed, checksum]: RegExpMatchArray): Promise<Document> {
  if (checksum === undefined) {
    throw new ValidationError(
      'The link was cut short: it should close with "end=1". Copy all of it and try again.',
      '链接被截断了：结尾应为 "end=1"。请复制完整链接后重试。',
    );
  }
  return parseDocument(await decompressKeys(compressed, checksum));
}

/** One promise per link in `text`, or else one for `text` as JSON, so that a damaged link fails alone. */
export function readDocuments(text: string): Promise<Document>[] {
  const matches = isJsonObjectText(text) ? [] : [...text.matchAll(LINK_PATTERN)];
  return matches.length > 0 ? matches.map(parseLinkMatch) : [Promise.resolve(text).then(parseDocument)];
}
