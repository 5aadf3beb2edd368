import { once } from "node:events";
import { getErrorMessage } from "../core/errors.ts";
import { importScenarios } from "../core/io/import.ts";
import {
  BOARD_FORMATS,
  COLUMN_ROLES,
  type ImportChoice,
  type ImportOptions,
  type ImportResult,
} from "../core/io/import-result.ts";
import { formatJsonLine } from "../core/io/json-export.ts";
import { isLink } from "../core/io/links.ts";
import { validateRoles } from "../core/io/stick-columns.ts";
import { solveScenarioLazily } from "../core/registry.ts";
import type { Text } from "../core/text/text.ts";
import { readDocuments } from "./read-source.ts";

interface SolveFlags {
  algo?: string;
  format?: string;
  columns?: string;
  maze?: boolean;
}

function parseKeyword<Keyword extends string>(flag: string, text: string, keywords: readonly Keyword[]): Keyword {
  const keyword = keywords.find((candidate) => candidate === text.trim().toLowerCase());
  if (keyword === undefined) throw new Error(`${flag} takes ${keywords.join(", ")}; got "${text}".`);
  return keyword;
}

function parseFlags(flags: SolveFlags): ImportOptions {
  const format = flags.format === undefined ? undefined : parseKeyword("--format", flags.format, BOARD_FORMATS);
  const columns = flags.columns?.split(",").map((role) => parseKeyword("--columns", role, COLUMN_ROLES));
  const violation = columns && validateRoles(columns);
  if (violation) throw new Error(`--columns ${violation.en}`);
  if (columns && format === "court") throw new Error("--columns applies to sticks, not to --format court.");
  return { format, columns, algo: flags.algo, isMaze: flags.maze };
}

async function* importSource(source: string, options: ImportOptions): AsyncGenerator<ImportResult> {
  try {
    const documents = isLink(source) || source.startsWith("#") ? [{ text: source }] : await readDocuments(source);
    for (const { sheetName, text } of documents) {
      if (documents.length > 1) console.error(`Sheet "${sheetName}":`);
      yield* importScenarios(text, options);
    }
  } catch (error) {
    yield { error: getErrorMessage(error), notes: [] };
  }
}

const formatChoice = ({ label, options: { format, columns } }: ImportChoice): string =>
  `${columns ? `--columns ${columns}` : `--format ${format}`} for ${label.en}`;

async function solveImportResult(importResult: ImportResult): Promise<object> {
  if ("scenario" in importResult)
    return solveScenarioLazily(importResult.scenario).catch((error) => ({ error: getErrorMessage(error).en }));
  const { error, choices } = importResult;
  return { error: choices ? `${error.en} Add ${choices.map(formatChoice).join(", or ")}.` : error.en };
}

/** Prints one JSON line per scenario. Returns the exit code: 1 if any scenario failed, else 0. */
export async function runSolveCommand(sources: string[], flags: SolveFlags): Promise<number> {
  const options = parseFlags(flags);
  let exitCode = 0;
  let printedNotes: Text[] | undefined;
  for (const source of sources) {
    for await (const importResult of importSource(source, options)) {
      // The scenarios of one text share their notes.
      if (importResult.notes !== printedNotes) for (const note of importResult.notes) console.error(note.en);
      printedNotes = importResult.notes;
      const result = await solveImportResult(importResult);
      if ("error" in result) exitCode = 1;
      for (const chunk of formatJsonLine(result)) if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    }
  }
  return exitCode;
}
