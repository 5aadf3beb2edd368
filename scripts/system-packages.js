import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

export const canInstallPackages = isDebian && process.getuid?.() === 0;

export const formatInstallCommand = (packages) =>
  `apt-get update && apt-get install -y --no-install-recommends ${packages}`;

export function runInstallCommand(command) {
  console.log(`A test browser is missing. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
