import type { PackName, PackRequest, PackStatus } from "./manifest.ts";

/** False in development, in the single file, in a frame, and on a host without HTTPS. */
export const canCacheSite = (): boolean =>
  import.meta.env.MODE === "production" && window.top === window && "serviceWorker" in navigator;

export const registerServiceWorker = (): Promise<unknown> => navigator.serviceWorker.register("service-worker.js");

/** Resolves once the site is cached and the pack `download`, if any, has been tried. */
export async function requestPackStatus(download?: PackName): Promise<PackStatus> {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage({ download } satisfies PackRequest, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

const usedPacks = new Set<PackName>();

/** Call after the pack has loaded, so that its files come from the HTTP cache. */
export function cacheUsedPack(name: PackName): void {
  if (!canCacheSite() || usedPacks.has(name)) return;
  usedPacks.add(name);
  void requestPackStatus(name);
}
