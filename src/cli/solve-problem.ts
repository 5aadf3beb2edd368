import { getErrorMessage } from "../core/errors.ts";
import { loadProblem, solveProblem } from "../core/problems/index.ts";
import { readDocuments } from "./read-source.ts";

/** Prints only the problem's own output. Returns the exit code: 1 if the input is invalid, else 0. */
export async function runSolveProblemCommand(id: string, path: string): Promise<number> {
  // An unknown id is a usage error, and is reported before waiting for standard input.
  await loadProblem(id);
  try {
    for (const { text } of await readDocuments(path)) process.stdout.write(await solveProblem(id, text));
    return 0;
  } catch (error) {
    console.error(getErrorMessage(error).en);
    return 1;
  }
}
