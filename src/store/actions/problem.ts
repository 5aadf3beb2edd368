import type { StoreContext } from "../state.ts";
import { openScenario } from "./document.ts";
import { showError } from "./shell.ts";

/** `caseNumber` counts from 1. The result is discarded if the board is edited meanwhile. */
export async function selectProblemCase(store: StoreContext, caseNumber: number): Promise<void> {
  const { scenario, revision } = store.getState();
  try {
    const selected = await store.workerClient.run("selectProblemCase", { scenario, caseNumber });
    if (revision === store.getState().revision) await openScenario(store, selected);
  } catch (error) {
    showError(store, error);
  }
}
