import { actions } from "../../store/app-store.ts";

/** Must be called from a user gesture. If the browser refuses full screen, the layout still applies to the window. */
export function setPresenting(present: boolean): void {
  actions.setPresenting(present);
  if (present) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
}
