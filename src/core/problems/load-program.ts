import type { Language } from "../text/text.ts";
import { loadProblem } from "./index.ts";

export const PROGRAM_EXTENSIONS = { python: "py", javascript: "cjs" } as const;
export type ProgramLanguage = keyof typeof PROGRAM_EXTENSIONS;
export type ProgramKind = "starter" | "solution";

const COMMENT_LINE_PATTERN = /^ *(?:#|\/\/) .*\n/gm;

/**
 * The source of a problem's starter code or worked solution. The file has each comment as a line in English and a line
 * in Chinese, of which only the one in `commentLanguage` is kept.
 */
export async function loadProgram(
  problemId: string,
  language: ProgramLanguage,
  kind: ProgramKind,
  commentLanguage: Language = "en",
): Promise<string> {
  const [{ PROGRAM_SOURCES }] = await Promise.all([import("./program-sources.ts"), loadProblem(problemId)]);
  return PROGRAM_SOURCES[`./programs/${problemId}/${kind}.${PROGRAM_EXTENSIONS[language]}`].replace(
    COMMENT_LINE_PATTERN,
    (line) => (/\p{Script=Han}/u.test(line) === (commentLanguage === "zh") ? line : ""),
  );
}
