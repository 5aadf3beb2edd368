import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { actions } from "../store/app-store.ts";
import { useBusy } from "./useBusy.ts";

/** Shows `error`, and closes the dialog or menu whose content did not load. */
function handleLoadError(error: unknown): void {
  if (!document.querySelector("dialog[open]")) actions.closeDialog();
  // The first match is the outermost menu, and hiding it also hides the menus nested in it.
  document.querySelector<HTMLElement>(":popover-open:is(:empty, :has(:popover-open:empty))")?.hidePopover();
  actions.showError(error);
}

/**
 * Calls `load` on mount, and renders nothing until it succeeds. Avoids Suspense, which delays rendering by 300 ms even
 * when the module is cached.
 */
export function createLazyComponent<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function LazyComponent(props: Props): ReactNode {
    const [isLoading, setLoading] = useState(Loaded === undefined);
    useBusy(isLoading);
    useEffect(() => {
      if (!isLoading) return;
      void load()
        .then((module) => (Loaded = module.default), handleLoadError)
        .then(() => setLoading(false));
    }, [isLoading]);
    return Loaded && <Loaded {...props} />;
  };
}
