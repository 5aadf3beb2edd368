import type * as Rapier from "@dimforge/rapier3d-deterministic-compat";

type Engine = typeof Rapier;

let loadedEngine: Engine | undefined;
let loadPromise: Promise<void> | undefined;

/** Must resolve before any simulation. */
export function loadEngine(): Promise<void> {
  loadPromise ??= import("@dimforge/rapier3d-deterministic-compat").then(async (rapier) => {
    await rapier.init();
    loadedEngine = rapier;
  });
  return loadPromise;
}

export const isEngineLoaded = (): boolean => loadedEngine !== undefined;

export function getEngine(): Engine {
  if (!loadedEngine) throw new Error("getEngine() was called before loadEngine() resolved.");
  return loadedEngine;
}
