import { getErrorMessage } from "../../core/errors.ts";
import { withView } from "../../core/scenario/schema.ts";
import type { Language, Text } from "../../core/text/text.ts";
import type { DialogName, StoreContext, Theme } from "../state.ts";

export const showErrorMessage = (store: StoreContext, errorMessage: Text): void => store.setState({ errorMessage });

export const showError = (store: StoreContext, error: unknown): void => showErrorMessage(store, getErrorMessage(error));

export const dismissError = (store: StoreContext): void => store.setState({ errorMessage: undefined });

export const clearMessagesAndSelection = (store: StoreContext): void =>
  store.setState({
    errorMessage: undefined,
    notice: undefined,
    statusMessage: undefined,
    selectedStick: undefined,
    hovered: undefined,
  });

export const openDialog = (store: StoreContext, dialog: DialogName, importSource?: string | File): void =>
  store.setState({ dialog, importSource, isPlaying: false });

export const closeDialog = (store: StoreContext): void =>
  store.setState({ dialog: undefined, importSource: undefined });

export function setLanguage(store: StoreContext, lang: Language): void {
  store.storage.writePreference("lang", lang);
  store.setState(({ scenario }) => ({ preferredLang: lang, scenario: withView(scenario, { lang }) }));
}

export function setTheme(store: StoreContext, theme: Theme): void {
  store.storage.writePreference("theme", theme);
  store.setState({ theme });
}

/** Present has no editing tools. */
export const setPresenting = (store: StoreContext, present: boolean): void =>
  store.setState(({ scenario }) => ({
    scenario: withView(scenario, { present }),
    tool: "play",
    selectedStick: undefined,
  }));
