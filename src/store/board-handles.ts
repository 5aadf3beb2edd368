import { getBoardKind } from "../core/scenario/saved-games.ts";
import {
  estimateScenarioSize,
  FIELDS,
  flattenScenario,
  type RawScenario,
  type Scenario,
  serializeValues,
} from "../core/scenario/schema.ts";

/** The identity of a board across its edits, and its relation to a stored record. */
export interface BoardHandle {
  recordId?: string;
  /** The scenario that the record `recordId` stands for. */
  stored?: Scenario;
  /** The id of the write in flight. */
  pendingId?: string;
}

// Keyed by the board section, so that a handle follows its board through undo and saved games.
const handles = new WeakMap<Scenario["board"], BoardHandle>();

export function getBoardHandle({ board }: Scenario): BoardHandle {
  const handle = handles.get(board) ?? {};
  handles.set(board, handle);
  return handle;
}

export const setBoardHandle = ({ board }: Scenario, handle: BoardHandle): void => void handles.set(board, handle);

/** An edit that discards over half of a board, such as a toss, starts another board and leaves the record intact. */
export function copyBoardHandle(previous: Scenario, edited: Scenario): void {
  if (handles.has(edited.board) || getBoardKind(edited) !== getBoardKind(previous)) return;
  if (2 * estimateScenarioSize(edited) >= estimateScenarioSize(previous))
    setBoardHandle(edited, getBoardHandle(previous));
}

/** Serializes either the board section of `scenario`, or all the other sections. */
export function serializePart(scenario: Scenario, part: "board" | "settings"): RawScenario {
  const values = flattenScenario(scenario);
  for (const [key, { section, defaultValue }] of Object.entries(FIELDS[scenario.game]))
    if ((section === "board") !== (part === "board")) values[key] = defaultValue;
  return serializeValues(values);
}
