import Papa from "papaparse";
import { summarizeGame } from "../analysis/review.ts";
import { getComparedScenarios, getRules, loadAlgorithm, prepareScene, solveScenarioLazily } from "../registry.ts";
import type { Scenario } from "../scenario/schema.ts";
import { type Language, stripBold, t, translateText } from "../text/text.ts";
import { TracePresenter } from "../trace/presenter.ts";
import { recordRun } from "../trace/run.ts";
import { isList } from "../util/lazy-list.ts";
import { memoizeLastUnary } from "../util/memoize.ts";
import { createTextBlob } from "./text-blob.ts";

type CsvValue = string | number | boolean | null;

/** Later steps are omitted, and a final row gives their count. */
const MAX_CSV_STEPS = 10_000;

/** Text that a spreadsheet would evaluate. A negative decimal, such as an exact orientation, is only a number. */
const FORMULA_PATTERN = /^(?!-\d+(\.\d+)?(e[+-]?\d+)?$)[=+\-@\t\r]/;

/** In characters. Small, because V8 enlarges its young generation, up to 64 MB, while objects survive in it. */
const CHUNK_LENGTH = 2048;

/** `escapeFormulae` prevents formula injection. Memoized, because a long column repeats its text. */
const escapeText = memoizeLastUnary((text: string): string =>
  Papa.unparse([[text]], { escapeFormulae: FORMULA_PATTERN }),
);

/** Unlike `String`, `JSON.stringify` bypasses V8's cache of number strings, whose entries survive a minor collection. */
const formatValue = (value: CsvValue): CsvValue =>
  typeof value === "string" ? escapeText(value) : Number.isFinite(value) ? JSON.stringify(value) : value;

const formatRow = (row: CsvValue[]): string => `${row.map(formatValue).join()}\r\n`;

/** The BOM identifies UTF-8 to spreadsheet programs. */
export const toCsv = (rows: CsvValue[][]): string => `\uFEFF${rows.map(formatRow).join("")}`;

interface Column {
  name: string;
  length: number;
  getValue(row: number): unknown;
}

const joinNames = (name: string, key: string): string => (name ? `${name}.${key}` : key);

/** Splits a column of records into one column per field. */
function splitColumn(column: Column): Column[] {
  let sample: unknown = null;
  for (let row = 0; row < column.length && sample === null; row++) sample = column.getValue(row);
  if (typeof sample !== "object" || sample === null) return [column];
  const isPoint = Array.isArray(sample) && sample.length === 2;
  // The columns of the fields read the same row one after another.
  const getRecord = memoizeLastUnary(column.getValue) as (row: number) => Record<string, unknown> | null;
  return Object.keys(sample).flatMap((key) =>
    splitColumn({
      name: joinNames(column.name, isPoint ? "xy"[Number(key)] : key),
      length: column.length,
      getValue: (row) => getRecord(row)?.[key] ?? null,
    }),
  );
}

/** Flattens `value` to named columns: one row per list item and one column per record field. */
function flattenToColumns(name: string, value: unknown): Column[] {
  if (isList(value)) return splitColumn({ name, length: value.length, getValue: (row) => value.at(row) });
  if (typeof value !== "object" || value === null) return [{ name, length: 1, getValue: () => value }];
  return Object.entries(value).flatMap(([key, field]) => flattenToColumns(joinNames(name, key), field));
}

/** The rows are created on demand, so only the answer is held in memory. */
export async function exportAnswerCsv(scenario: Scenario, onProgress?: (fraction: number) => void): Promise<Blob> {
  const columns: Column[] = [];
  for (const compared of getComparedScenarios(scenario))
    columns.push(
      ...flattenToColumns(scenario.solver.vs ? compared.solver.algo : "", await solveScenarioLazily(compared)),
    );
  const rowCount = Math.max(...columns.map(({ length }) => length));
  const getRow = (row: number): CsvValue[] =>
    columns.map(({ length, getValue }) => (row < length ? (getValue(row) as CsvValue) : null));
  function* generateChunks(): Generator<string> {
    yield toCsv([columns.map(({ name }) => name)]);
    for (let row = 0; row < rowCount;) {
      onProgress?.(row / rowCount);
      let chunk = "";
      while (row < rowCount && chunk.length < CHUNK_LENGTH) chunk += formatRow(getRow(row++));
      yield chunk;
    }
  }
  return createTextBlob(generateChunks());
}

const STEP_HEADERS = [t("step", "步"), t("pseudocode", "伪代码"), t("sentence", "解说")];
const ALGORITHM_HEADER = t("algorithm", "算法");

/** Returns a row per step. Appends the label of each new counter to `headers`, whose indexes are the columns. */
async function createStepRows(
  scenario: Scenario,
  lang: Language,
  headers: string[],
  onProgress: (fraction: number) => void,
): Promise<CsvValue[][]> {
  const scene = await prepareScene(scenario);
  const { precomputation, isGameOver } = getRules(scenario);
  precomputation?.computeResult(scene);
  const presenter = new TracePresenter(scene, await loadAlgorithm(scenario), await recordRun(scenario));
  if (scenario.play.moves.length > 0 && isGameOver(scene)) presenter.gameSummary = await summarizeGame(scenario);
  const lastStep = Math.min(presenter.replay.length, MAX_CSV_STEPS);
  const rows: CsvValue[][] = [];
  for (let step = 0; step <= lastStep; step++) {
    const { narration, line, counters } = presenter.getView(step);
    const row: CsvValue[] = [step, line?.[lang].trim() ?? "", stripBold(narration[lang])];
    for (const [value, label] of counters) {
      if (!headers.includes(label[lang])) headers.push(label[lang]);
      row[headers.indexOf(label[lang])] =
        typeof value === "number" && !Number.isFinite(value) ? translateText(value, lang) : value;
    }
    rows.push(row);
    onProgress(step / (lastStep || 1));
  }
  const omittedCount = presenter.replay.length - lastStep;
  if (omittedCount > 0)
    rows.push([null, null, t(`${omittedCount} more steps are left out.`, `另有 ${omittedCount} 步未列出。`)[lang]]);
  return rows;
}

/** In Compare, the second algorithm's rows follow the first's, and a first column names the algorithm. */
export async function exportStepsCsv(
  scenario: Scenario,
  lang: Language,
  onProgress?: (fraction: number) => void,
): Promise<string> {
  const runs = getComparedScenarios(scenario);
  const headers = STEP_HEADERS.map((header) => header[lang]);
  const rowsByRun: CsvValue[][][] = [];
  for (const [runIndex, run] of runs.entries())
    rowsByRun.push(
      await createStepRows(run, lang, headers, (fraction) => onProgress?.((runIndex + fraction) / runs.length)),
    );
  const buildOutputRow = (algorithm: string, row: CsvValue[]): CsvValue[] => [
    ...(runs.length > 1 ? [algorithm] : []),
    ...headers.map((_, column) => row[column] ?? null),
  ];
  return toCsv([
    buildOutputRow(ALGORITHM_HEADER[lang], headers),
    ...runs.flatMap((run, runIndex) => rowsByRun[runIndex].map((row) => buildOutputRow(run.solver.algo, row))),
  ]);
}
