import { ZOOM_EVENT, ZOOM_STEP } from "../canvas/Viewport.tsx";
import { actions, getState } from "../store/app-store.ts";
import { registerPointerOwnership } from "./pointer-ownership.ts";

// Window-level keyboard, paste and drop handlers.

const createZoomAction = (detail: number) => (): unknown => dispatchEvent(new CustomEvent(ZOOM_EVENT, { detail }));

function goToDecision(): void {
  const { hovered, presenters } = getState();
  const step = hovered && presenters[hovered.runIndex]?.explainItem(hovered.item)?.step;
  if (step) actions.goToRunStep(hovered.runIndex, step);
}

function clearFocusAndMessages(): void {
  if (document.activeElement?.closest(".overlay")) (document.activeElement as HTMLElement).blur();
  actions.clearMessagesAndSelection();
}

const STEP_KEY_BINDINGS: Record<string, () => unknown> = {
  ArrowRight: actions.stepForward,
  ArrowLeft: actions.stepBack,
  Home: () => actions.seekStep(0),
  End: actions.goToEnd,
};

const KEY_BINDINGS: Record<string, () => unknown> = {
  PageDown: actions.stepForward,
  PageUp: actions.stepBack,
  " ": actions.togglePlayback,
  "+": createZoomAction(ZOOM_STEP),
  "=": createZoomAction(ZOOM_STEP),
  "-": createZoomAction(1 / ZOOM_STEP),
  f: createZoomAction(0),
  i: actions.stepInto,
  h: actions.requestHint,
  w: goToDecision,
  b: () => document.querySelector<HTMLElement>(".overlay [tabindex='0']")?.focus({ preventScroll: true }),
  "?": () => getState().scenario.view.embed || actions.openDialog("shortcuts"),
  Escape: clearFocusAndMessages,
};

/** The keys that need no timeline. */
const BOARD_KEYS = ["+", "=", "-", "f", "b", "?", "Escape"];

const isTextInput = (target: Element): boolean =>
  target.matches("textarea, input:not([type=range], [type=checkbox]), [contenteditable]");

export function registerGlobalInputHandlers(): void {
  registerPointerOwnership();
  // The menus and cards share a chunk that the first screen does not need. Fetching it early keeps them usable if the network drops.
  for (const type of ["pointermove", "pointerdown", "keydown"])
    addEventListener(type, () => import("./MoreMenu.tsx").catch(() => {}), { once: true });

  /** The last button or select clicked. A control focused by keyboard keeps its keys, but this one does not. */
  let clickedControl: Element | null | undefined;
  addEventListener("pointerdown", ({ target }) => {
    clickedControl =
      (target as Element).closest("button") ?? (target as Element).closest("label")?.querySelector("select");
  });

  function getKeyAction(event: KeyboardEvent): (() => unknown) | undefined {
    const target = event.target as Element;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === "Tab") clickedControl = null;
    if (event.defaultPrevented || event.altKey || isTextInput(target) || target.closest("dialog")) return undefined;
    if (event.ctrlKey || event.metaKey) {
      if (getState().scenario.view.embed) return undefined;
      return key === "y" || (key === "z" && event.shiftKey) ? actions.redo : key === "z" ? actions.undo : undefined;
    }
    if (target.closest("[popover]") || (target.matches("select") && target !== clickedControl)) return undefined;
    if (key === " " && target !== clickedControl && target.matches("button, a, [type=checkbox]")) return undefined;
    if (getState().scenario.view.goal && !BOARD_KEYS.includes(key)) return undefined;
    return KEY_BINDINGS[key] ?? (target.matches("[type=range], .scrollable") ? undefined : STEP_KEY_BINDINGS[key]);
  }

  addEventListener("keydown", (event) => {
    const action = getKeyAction(event);
    if (!action) return;
    if (event.key !== "Escape") event.preventDefault();
    action();
  });
  // Firefox activates a button on Space keyup even if keydown's default action was prevented.
  addEventListener("keyup", (event) => event.key === " " && event.target === clickedControl && event.preventDefault());

  function importTransferData(event: Event, data: DataTransfer | null): void {
    const importSource =
      data?.getData("text/plain") && event.type === "paste"
        ? data.getData("text/plain")
        : (data?.files[0] ?? data?.getData("text/plain"));
    if (
      !importSource ||
      event.defaultPrevented ||
      getState().scenario.view.embed ||
      (typeof importSource === "string" && isTextInput(event.target as Element))
    )
      return;
    event.preventDefault();
    actions.openDialog("import", importSource);
  }
  addEventListener("paste", (event) => importTransferData(event, event.clipboardData));
  addEventListener("drop", (event) => importTransferData(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
