// Installs WebKitGTK's WebDriver server and Xvfb for the WebKit tests unless both are already installed.
import { spawnSync } from "node:child_process";
import { canInstallPackages, formatInstallCommand, runInstallCommand } from "./system-packages.js";

const PACKAGES = "webkit2gtk-driver xvfb xauth";
const isInstalled = () =>
  ["WebKitWebDriver", "xvfb-run", "xauth"].every(
    (name) => spawnSync(`command -v ${name}`, { shell: true }).status === 0,
  );

if (!isInstalled() && canInstallPackages) runInstallCommand(formatInstallCommand(PACKAGES));

if (!isInstalled()) {
  console.error(`The WebKit tests need Linux with WebKitWebDriver and xvfb-run. On Debian:
  sudo apt-get install ${PACKAGES}`);
  process.exit(1);
}
