// Installs Chromium for the browser tests unless Chrome or Chromium is already installed.
import { findChromium } from "./chromium.js";
import { canInstallPackages, formatInstallCommand, runInstallCommand } from "./system-packages.js";

const INSTALL_COMMANDS = [
  ...(canInstallPackages ? [formatInstallCommand("chromium")] : []),
  "npx playwright install --no-shell chromium",
];

for (const command of INSTALL_COMMANDS) {
  if (!findChromium()) runInstallCommand(command);
}

if (!findChromium()) {
  console.error(`The browser tests need Chrome or Chromium, and neither could be installed. Do one of these:
  Debian:    sudo apt-get install chromium
  macOS:     brew install --cask google-chrome
  Anywhere:  npx playwright install --with-deps chromium
  or set CHROME_PATH to the browser's executable.`);
  process.exit(1);
}
