import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const EXECUTABLE_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const DEFAULT_INSTALL_PATHS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].map((key) =>
    join(process.env[key] ?? "", "Google/Chrome/Application/chrome.exe"),
  ),
];

/** The path of a Chrome or Chromium on this machine, if there is one. */
export function findChromium() {
  const pathCandidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((directory) => EXECUTABLE_NAMES.map((name) => join(directory, name)));
  return [process.env.CHROME_PATH, ...pathCandidates, ...DEFAULT_INSTALL_PATHS, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

export const getLaunchOptions = () => ({ executablePath: findChromium() });
