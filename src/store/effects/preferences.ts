import { LANGUAGES } from "../../core/text/text.ts";
import type { StoreContext } from "../state.ts";

/** A stored preference overrides the device's setting. */
export function startPreferences({ storage, device, setState }: StoreContext): void {
  const languages = [storage.readPreference("lang"), ...device.languages].map((tag) =>
    LANGUAGES.find((lang) => tag?.startsWith(lang)),
  );
  setState({ preferredLang: languages.find(Boolean) ?? "en" });

  function updateTheme(): void {
    const storedTheme = storage.readPreference("theme");
    setState({ theme: (storedTheme ? storedTheme === "dark" : device.prefersDarkTheme()) ? "dark" : "light" });
  }
  device.addThemeListener(updateTheme);
  updateTheme();
}
