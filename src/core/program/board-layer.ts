import type { CellArray, CourtRenderState } from "../hopscotch/render-state.ts";
import type { ReferenceTable } from "../problems/reference-tables.ts";
import type { PileRenderState } from "../sticks/render-state.ts";
import { formatNumber, t } from "../text/text.ts";
import { memoizeLast } from "../util/memoize.ts";
import type { ProgramAnalysis } from "./analysis.ts";
import { type BoardArray, isExpectedValue } from "./board-arrays.ts";
import { formatScalar, type Variable } from "./memory.ts";
import { evaluateIndex, hasVariableIndexes, type Subscript } from "./subscripts.ts";

// Draws a program's arrays and index variables with the board's own drawing roles.

const MAX_SHOWN_ARRAYS = 3;
const MAX_DIGIT_COUNT = 7;
const EXPECTED_LABEL = t("expected", "正确值");

function locateSubscript({ arrays }: ProgramAnalysis, use: Subscript, variables: Variable[]): number | undefined {
  const array = arrays.find(({ name }) => name === use.name);
  return array?.findItem(use.indexes.map((index) => evaluateIndex(index, variables)));
}

/** The names of the index variables at each item. The item whose variable changed last is first. */
function listPointers(analysis: ProgramAnalysis, variables: Variable[]): { item: number; label: string }[] {
  const pointers = new Map<string, { item: number; writeStep: number }>();
  for (const use of analysis.subscripts.filter(hasVariableIndexes)) {
    const item = locateSubscript(analysis, use, variables);
    const indexes = use.indexes.slice(0, analysis.arrays.find(({ name }) => name === use.name)?.isNested ? 2 : 1);
    const writeSteps = variables.flatMap(({ name, writeStep }) => (indexes.includes(name) ? writeStep : []));
    if (item !== undefined && !pointers.has(String(indexes)))
      pointers.set(String(indexes), { item, writeStep: Math.max(...writeSteps) });
  }
  const latestFirst = [...pointers].sort(([, a], [, b]) => b.writeStep - a.writeStep);
  return [...Map.groupBy(latestFirst, ([, { item }]) => item)].map(([item, group]) => ({
    item,
    label: group.map(([name]) => name).join(" "),
  }));
}

function formatEntry(array: BoardArray, item: number): string | undefined {
  const value = array.readValue(item);
  return value && !value.container ? formatScalar(value) : undefined;
}

const countDigits = memoizeLast((reference?: ReferenceTable): number => {
  const maxValue = reference?.values.reduce((max, value) => (Number.isFinite(value) && value > max ? value : max), 0);
  return Math.min(MAX_DIGIT_COUNT, String(maxValue ?? 0).length);
});

function listCellArrays({ scalarArrays, reference, wrongEntry, memory }: ProgramAnalysis): CellArray[] {
  const digitCount = countDigits(reference);
  const [main, ...others] = scalarArrays.slice(0, MAX_SHOWN_ARRAYS).map(
    (array, index): CellArray => ({
      name: array.name,
      getValue: (cell) => formatEntry(array, cell),
      includesClosedCells: true,
      isOptional: index > 0,
      digitCount,
    }),
  );
  if (!reference || !wrongEntry) return main ? [main, ...others] : [];
  function isWrong(cell: number): boolean {
    const value = scalarArrays[0].readValue(cell);
    if (!value || !wrongEntry || memory.replay.cursor < wrongEntry.step) return false;
    const isFinal = cell === wrongEntry.item || memory.replay.cursor === memory.replay.length;
    return isFinal && !isExpectedValue(value, reference?.values[cell] as number);
  }
  const getValue = (cell: number): string => formatNumber(reference.values[cell]).replaceAll(",", "");
  return [{ ...main, isWrong }, { name: EXPECTED_LABEL, getValue, includesClosedCells: true, digitCount }, ...others];
}

export function getCourtLayer(analysis: ProgramAnalysis): Partial<CourtRenderState> {
  const { memory, subscripts, arrays, wrongEntry, boardCase, isWrong } = analysis;
  const variables = memory.listVariables();
  const pointers = listPointers(analysis, variables);
  const { line } = memory.getStepFields();
  const uses = subscripts.filter((use) => use.line === line && use.name === arrays[0]?.name);
  const target = uses.find(({ isAssigned }) => isAssigned);
  const isAtWrongEntry = memory.replay.cursor === wrongEntry?.step;
  const focus = isAtWrongEntry
    ? wrongEntry.item
    : ((target && locateSubscript(analysis, target, variables)) ?? pointers[0]?.item);
  // Each other entry that the line reads is a jump to or from the focus.
  const operands = new Set(uses.flatMap((use) => locateSubscript(analysis, use, variables) ?? []));
  const arcs = [...operands].flatMap((cell) =>
    focus === undefined || cell === focus ? [] : { from: Math.min(cell, focus), to: Math.max(cell, focus) },
  );
  const cellArrays = listCellArrays(analysis);
  return {
    arrays: cellArrays.length > 0 ? cellArrays : undefined,
    pointers: pointers.map(({ item, label }) => ({ cell: item, label })),
    focus,
    arcs,
    path: isWrong && boardCase.path ? { cells: boardCase.path } : undefined,
  };
}

export function getPileLayer(analysis: ProgramAnalysis): Partial<PileRenderState> {
  const { memory, scalarArrays, boardCase, isWrong } = analysis;
  const pointers = listPointers(analysis, memory.listVariables());
  const [array] = scalarArrays;
  return {
    isFree: undefined,
    badgeName: array?.name,
    focus: pointers.map(({ item }) => item),
    good: isWrong ? boardCase.sticks : undefined,
    getBadge(stick) {
      const parts = [pointers.find(({ item }) => item === stick)?.label, array && formatEntry(array, stick)];
      return parts.filter(Boolean).join(" ▸ ") || undefined;
    },
  };
}
