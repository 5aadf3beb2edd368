import * as v from "valibot";
import { LimitError, ValidationError } from "../errors.ts";
import { describeJsonError } from "../io/json-syntax.ts";
import { createIntegerSchema, MAX_INTEGER } from "../scenario/fields.ts";
import { formatNumber, formatValue } from "../text/text.ts";

const FORMAT_NAME = "sticks-and-stones-progress";
const FORMAT_VERSION = 1;

export const PROGRESS_LIMITS = { bytes: 4_000_000, entries: 20_000, idLength: 100 } as const;

const ID_SCHEMA = v.pipe(v.string(), v.minLength(1), v.maxLength(PROGRESS_LIMITS.idLength));

const ENTRY_SCHEMA = v.strictObject({
  course: ID_SCHEMA,
  page: ID_SCHEMA,
  /** The best so far. */
  stars: createIntegerSchema(0, 3),
  /** The latest one, finished or not. Its reader validates it. */
  answer: v.optional(v.unknown()),
  /** Of the last visit, in milliseconds since the Unix epoch. */
  time: createIntegerSchema(0, MAX_INTEGER),
});

export type ProgressEntry = v.InferOutput<typeof ENTRY_SCHEMA>;
/** One entry per visited page of a course. */
export type Progress = ReadonlyMap<string, ProgressEntry>;

const getEntryKey = (course: string, page: string): string => JSON.stringify([course, page]);

export const getProgressEntry = (progress: Progress, course: string, page: string): ProgressEntry | undefined =>
  progress.get(getEntryKey(course, page));

/** The page of `course` that was visited last. */
export function findLatestEntry(progress: Progress, course: string): ProgressEntry | undefined {
  let latest: ProgressEntry | undefined;
  for (const entry of progress.values())
    if (entry.course === course && entry.time >= (latest?.time ?? 0)) latest = entry;
  return latest;
}

/** Commutative and idempotent, so two tabs converge whatever the order of their writes. */
function mergeEntries(a: ProgressEntry, b: ProgressEntry): ProgressEntry {
  const serializeAnswer = ({ answer }: ProgressEntry): string => JSON.stringify(answer) ?? "";
  const isLater = a.time === b.time ? serializeAnswer(a) >= serializeAnswer(b) : a.time > b.time;
  const [later, earlier] = isLater ? [a, b] : [b, a];
  const { course, page, time, answer = earlier.answer } = later;
  return { course, page, stars: Math.max(a.stars, b.stars), answer, time };
}

/** Keeps each page's best stars and its latest answer. */
export function mergeProgress(progress: Progress, entries: Iterable<ProgressEntry>): Progress {
  const merged = new Map(progress);
  for (const entry of entries) {
    const key = getEntryKey(entry.course, entry.page);
    merged.set(key, mergeEntries(merged.get(key) ?? entry, entry));
  }
  return merged;
}

/** Equal progress gives equal text. */
export function formatProgress(progress: Progress): string {
  const entries = [...progress.keys()].sort().map((key) => progress.get(key));
  return `${JSON.stringify({ format: FORMAT_NAME, v: FORMAT_VERSION, entries })}\n`;
}

export function checkProgressSize(byteCount: number): void {
  if (byteCount <= PROGRESS_LIMITS.bytes) return;
  const limit = `${PROGRESS_LIMITS.bytes / 1e6} MB`;
  throw new LimitError(
    `A progress file may have up to ${limit}, and this is larger.`,
    `进度文件最大为 ${limit}，这个文件超出了。`,
  );
}

function parseDocument(text: string): { format?: unknown; v?: unknown; entries?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    const { en, zh } = describeJsonError(text);
    throw new ValidationError(
      `This is not a progress file, or it is damaged. ${en}`,
      `这不是进度文件，或者文件已损坏。${zh}`,
    );
  }
}

export function parseProgress(text: string): Progress {
  checkProgressSize(text.length);
  const { format, v: version, entries } = parseDocument(text) ?? {};
  if (format !== FORMAT_NAME)
    throw new ValidationError(
      `This is not a progress file: "format" must be "${FORMAT_NAME}".`,
      `这不是进度文件："format" 应为 "${FORMAT_NAME}"。`,
    );
  if (version !== FORMAT_VERSION)
    throw new ValidationError(
      `This progress file has version ${formatValue(version)}, but this page reads version ${FORMAT_VERSION}.`,
      `这个进度文件的版本是 ${formatValue(version)}，而本页面只能读取版本 ${FORMAT_VERSION}。`,
    );
  if (Array.isArray(entries) && entries.length > PROGRESS_LIMITS.entries) {
    const [actual, limit] = [entries.length, PROGRESS_LIMITS.entries].map(formatNumber);
    throw new LimitError(
      `This progress file has ${actual} entries, past the limit of ${limit}.`,
      `这个进度文件有 ${actual} 条记录，超过了 ${limit} 条的上限。`,
    );
  }
  const result = v.safeParse(v.object({ entries: v.array(ENTRY_SCHEMA) }), { entries }, { abortEarly: true });
  if (result.success) return mergeProgress(new Map(), result.output.entries);
  const [issue] = result.issues;
  const [path, value] = [v.getDotPath(issue), formatValue(issue.input)];
  throw new ValidationError(
    `This progress file is damaged: ${path} is ${value}.`,
    `这个进度文件已损坏：${path} 是 ${value}。`,
  );
}
