import { useLayoutEffect } from "react";

let busyCount = 0;

function addBusyCount(change: number): void {
  busyCount += change;
  document.documentElement.toggleAttribute("data-busy", busyCount > 0);
}

/**
 * Sets `data-busy` on the root element while any component passes true, so that a script can wait for the finished
 * screen. A layout effect leaves no gap between one component's work and the work of the children that it then mounts.
 */
export function useBusy(isBusy: boolean): void {
  useLayoutEffect(() => {
    if (!isBusy) return undefined;
    addBusyCount(1);
    return () => addBusyCount(-1);
  }, [isBusy]);
}
