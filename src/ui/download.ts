import { type Scenario, serializeScenario } from "../core/scenario/schema.ts";
import { getState } from "../store/app-store.ts";
import { selectCurrentScenario } from "../store/selectors.ts";

/** Delay before the object URL is revoked; the download must have started by then. */
const REVOKE_DELAY_MS = 60_000;

export function downloadFile(blob: Blob, fileName: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_DELAY_MS);
}

export const downloadBlob = (
  blob: Blob,
  fileNameSuffix: string,
  { game, solver }: Scenario = getState().scenario,
): void => downloadFile(blob, `${game}-${solver.algo}${fileNameSuffix}`);

export function downloadScenarioFile(scenario: Scenario): void {
  const json = `${JSON.stringify(serializeScenario(scenario))}\n`;
  downloadBlob(new Blob([json], { type: "application/json" }), ".json", scenario);
}

/** Uses no worker, canvas or lazily loaded module, so it is safe to call from the error fallback. */
export const downloadScenario = (): void => downloadScenarioFile(selectCurrentScenario(getState()));
