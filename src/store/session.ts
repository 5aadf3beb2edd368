import { loadRules } from "../core/registry.ts";
import { parseScenario, type RawScenario, type Scenario, withSection } from "../core/scenario/schema.ts";
import { getBoardHandle, serializePart, setBoardHandle } from "./board-handles.ts";
import type { AppStorage } from "./dependencies.ts";

export interface SessionHashes {
  /** The last hash that the tab opened or wrote. */
  hash: string;
  /** The hash before the last write. A reload that began before that write loads this one. */
  previousHash?: string;
}

/** What one tab holds: its saved games, then the current scenario. Games that share a board share it after a reload. */
interface Session extends SessionHashes {
  /** A board without `keys` is read from the first of `recordIds` that exists. */
  boards: { recordIds: string[]; keys?: RawScenario }[];
  games: { boardIndex: number; keys: RawScenario }[];
}

/** Synchronous, so that it completes while the page unloads. Returns false if the storage refuses it. */
export function writeSession(storage: AppStorage, hashes: SessionHashes, scenarios: Scenario[]): boolean {
  const boardOwners = [...new Map(scenarios.map((scenario) => [scenario.board, scenario])).values()];
  const games = scenarios.map((scenario) => ({
    boardIndex: boardOwners.findIndex(({ board }) => board === scenario.board),
    keys: serializePart(scenario, "settings"),
  }));
  // If unsaved edits exceed the quota of the session, the records are the best that remains.
  return [true, false].some((includesUnsavedEdits) => {
    const boards = boardOwners.map((scenario) => {
      const { pendingId, recordId, stored } = getBoardHandle(scenario);
      const recordIds = [pendingId, recordId].filter((id) => id !== undefined);
      const isInRecord = includesUnsavedEdits ? stored?.board === scenario.board : recordIds.length > 0;
      return { recordIds, keys: isInRecord ? undefined : serializePart(scenario, "board") };
    });
    return storage.writeSession(JSON.stringify({ ...hashes, boards, games } satisfies Session));
  });
}

async function restoreBoard(storage: AppStorage, { recordIds, keys }: Session["boards"][number]): Promise<Scenario> {
  const inlined = keys && parseScenario(keys);
  if (inlined && recordIds.length === 0) return inlined;
  const { listRecordIds, loadBoard } = await import("./board-records.ts");
  const existingIds = await listRecordIds(storage).catch((): string[] => []);
  const recordId = recordIds.find((id) => existingIds.includes(id));
  if (!inlined) return loadBoard(storage, recordId ?? recordIds[0]);
  setBoardHandle(inlined, { recordId });
  return inlined;
}

/** A scenario whose record is gone is undefined. Rejects if the stored text is not a session. */
export async function readSession(
  storage: AppStorage,
): Promise<SessionHashes & { scenarios: (Scenario | undefined)[] }> {
  const { boards, games, ...hashes }: Session = JSON.parse(storage.readSession() ?? '{"boards":[],"games":[]}');
  const boardOwners = boards.map((board) => restoreBoard(storage, board));
  const results = await Promise.allSettled(
    games.map(async ({ boardIndex, keys }) => {
      const owner = await boardOwners[boardIndex];
      const { recordId, stored } = getBoardHandle(owner);
      // After another tab has edited the record, the moves in `keys` may not fit its board.
      const isReplaced = stored && !boards[boardIndex].recordIds.includes(recordId as string);
      const scenario = isReplaced ? owner : withSection(parseScenario(keys), "board", owner.board);
      // Returning to a saved game is synchronous. A failed load is reported when that game is opened.
      await loadRules(scenario).catch(() => {});
      return scenario;
    }),
  );
  return { ...hashes, scenarios: results.map((result) => (result.status === "fulfilled" ? result.value : undefined)) };
}
