import { tryFormatLink } from "../core/scenario/link.ts";
import { flattenScenario, parseScenario, type Scenario, serializeValues, withView } from "../core/scenario/schema.ts";
import {
  RECORD_NOT_FOUND_ERROR,
  STORAGE_ACCESS_ERROR,
  STORAGE_FULL_ERROR,
  STORAGE_WRITE_ERROR,
} from "../i18n/storage.ts";
import { type BoardHandle, getBoardHandle, serializePart, setBoardHandle } from "./board-handles.ts";
import type { AppStorage, RecordStore } from "./dependencies.ts";

// A record holds the flat keys of one scenario. Its id is `<board id>_t<time>_<fingerprint of the board>`.
// A write adds a record and deletes the one that it was edited from, in one transaction. It needs no read, so it can
// commit while the page unloads, and two tabs that edit one record end with one record each.
// Ids of the form `<time><random>_<revision>` also occur; there, several revisions of a board coexist.

export interface StoredBoard {
  id: string;
  /** `id`, and the ids of the numbered revisions and copies that it supersedes. */
  recordIds: string[];
  /** Milliseconds since the epoch. */
  savedTime: number;
  scenario: Scenario;
}

const getBoardId = (id: string): string => id.split("_")[0];
const isNumberedRevision = (id: string): boolean => /_\d+$/.test(id) && !id.includes("_t");
const getSavedTime = (id: string): number => Number((/_t(\d+)/.exec(id) ?? /^(\d{13})/.exec(id))?.[1] ?? 0);
const createRandomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** A 64-bit hash of the board section. */
function computeFingerprint({ game, board }: Scenario): string {
  let [low, high] = [1, 2];
  for (const [key, value] of Object.entries({ game, ...board }).sort(([a], [b]) => a.localeCompare(b, "en"))) {
    if (value === undefined) continue;
    const words =
      value instanceof Float64Array
        ? new Uint32Array(value.buffer, value.byteOffset, 2 * value.length)
        : new TextEncoder().encode(key + JSON.stringify(value));
    for (const word of words) {
      low = Math.imul(low ^ (low >>> 15) ^ word, 0x9e3779b1);
      high = Math.imul((high ^ (high >>> 13)) + word, 0x85ebca6b);
    }
  }
  return `${(low >>> 0).toString(36)}x${(high >>> 0).toString(36)}`;
}

/** The step and the language belong to the tab, so changing them causes no write. */
function hasSameSettings(a: Scenario, b: Scenario): boolean {
  const [textA, textB] = [a, b].map((scenario) =>
    JSON.stringify(serializePart(withView(scenario, { step: 0, substep: 0, lang: undefined }), "settings")),
  );
  return textA === textB;
}

async function runRecordOperation<Result>(
  storage: AppStorage,
  operation: (records: RecordStore) => Promise<Result>,
  deniedError = STORAGE_ACCESS_ERROR,
): Promise<Result> {
  const records = await storage.openRecords();
  try {
    return await operation(records);
  } catch (error) {
    throw (error as Error | null)?.name === "QuotaExceededError" ? STORAGE_FULL_ERROR : deniedError;
  }
}

export const listRecordIds = (storage: AppStorage): Promise<string[]> =>
  runRecordOperation(storage, (records) => records.listIds());

async function readScenario(storage: AppStorage, id: string): Promise<Scenario> {
  const values = await runRecordOperation(storage, (records) => records.readRecord(id));
  if (!values) throw RECORD_NOT_FOUND_ERROR;
  const scenario = parseScenario(serializeValues(values));
  setBoardHandle(scenario, { recordId: id, stored: scenario });
  return scenario;
}

/** Loads the record `id` or, if an edit has replaced it, the latest record of its board. */
export async function loadBoard(storage: AppStorage, id: string): Promise<Scenario> {
  const ids = await listRecordIds(storage);
  const latestId = ids.findLast((other) => getBoardId(other) === getBoardId(id));
  return readScenario(storage, ids.includes(id) ? id : (latestId ?? id));
}

/** The stored scenarios that have the board of `scenario`. */
async function findCopies(storage: AppStorage, scenario: Scenario): Promise<Scenario[]> {
  const suffix = `_${computeFingerprint(scenario)}`;
  const ids = await runRecordOperation(storage, (records) => records.listIds(), STORAGE_WRITE_ERROR);
  return Promise.all(ids.filter((id) => id.endsWith(suffix)).map((id) => readScenario(storage, id)));
}

async function writeRecord(storage: AppStorage, scenario: Scenario, handle: BoardHandle): Promise<void> {
  const { recordId } = handle;
  const boardId = recordId ? getBoardId(recordId) : createRandomId();
  const id = `${boardId}_t${Date.now()}_${computeFingerprint(scenario)}`;
  handle.pendingId = id;
  await runRecordOperation(
    storage,
    (records) => records.writeRecord(id, flattenScenario(scenario), recordId),
    STORAGE_WRITE_ERROR,
  );
  Object.assign(handle, { recordId: id, stored: scenario, pendingId: undefined });
}

/** Makes the record of the board hold `scenario`. Calls for one board must not overlap. */
export async function saveBoard(storage: AppStorage, scenario: Scenario): Promise<void> {
  const handle = getBoardHandle(scenario);
  if (!handle.recordId) {
    const [copy] = await findCopies(storage, scenario);
    if (copy) {
      handle.recordId = getBoardHandle(copy).recordId;
      // Importing a board again must not erase the game that its record holds.
      const hasOnlyStoredMoves = copy.play.moves.length > 0 && scenario.play.moves.length === 0;
      if (hasOnlyStoredMoves || hasSameSettings(copy, scenario)) handle.stored = scenario;
    }
  }
  if (handle.stored?.board !== scenario.board || !hasSameSettings(handle.stored, scenario))
    await writeRecord(storage, scenario, handle);
}

/** Stores a snapshot of `scenario`, unless an equal one exists. Returns the id of its record. */
export async function keepBoard(storage: AppStorage, scenario: Scenario): Promise<string> {
  const copy = (await findCopies(storage, scenario)).find((other) => hasSameSettings(other, scenario));
  const handle = copy ? getBoardHandle(copy) : {};
  if (!copy) await writeRecord(storage, scenario, handle);
  // The board on the screen may refer to a record that was deleted.
  const shownHandle = getBoardHandle(scenario);
  if (shownHandle.stored?.board === scenario.board && !copy) Object.assign(shownHandle, handle);
  return handle.recordId as string;
}

/** Newest first. */
export async function listBoards(storage: AppStorage): Promise<StoredBoard[]> {
  const ids = (await listRecordIds(storage)).reverse().sort((a, b) => getSavedTime(b) - getSavedTime(a));
  const boards: StoredBoard[] = [];
  const boardsByIdentity = new Map<string, StoredBoard>();
  for (const id of ids) {
    const findSuccessor = (identity: string): StoredBoard | undefined =>
      isNumberedRevision(id) ? boardsByIdentity.get(identity) : undefined;
    let board = findSuccessor(getBoardId(id));
    if (!board) {
      const scenario = await readScenario(storage, id).catch((error) => {
        // Another tab can replace a record after it is listed, and one invalid record must not hide the others.
        if (error === STORAGE_ACCESS_ERROR) throw error;
      });
      if (!scenario) continue;
      const fingerprint = computeFingerprint(scenario);
      board = findSuccessor(fingerprint) ?? { id, recordIds: [], savedTime: getSavedTime(id), scenario };
      if (board.id === id) boards.push(board);
      // A board that fits a link is a snapshot: once opened, its edits must not reach the record.
      if (await tryFormatLink(scenario)) setBoardHandle(scenario, {});
      boardsByIdentity.set(fingerprint, board).set(getBoardId(id), board);
    }
    board.recordIds.push(id);
  }
  return boards;
}

export const deleteBoard = (storage: AppStorage, { recordIds }: StoredBoard): Promise<void> =>
  runRecordOperation(storage, (records) => records.deleteRecords(recordIds));
