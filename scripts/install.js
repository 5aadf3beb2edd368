// Runs `npm ci` unless the installed versions match the lockfile. Imports only Node built-ins.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readLockedPackages = (lockfilePath) =>
  existsSync(lockfilePath) ? JSON.parse(readFileSync(lockfilePath, "utf8")).packages : {};
const installedPackages = readLockedPackages("node_modules/.package-lock.json");
const isMissing = ([path, { version, optional }]) =>
  path !== "" && !optional && installedPackages[path]?.version !== version;

if (Object.entries(readLockedPackages("package-lock.json")).some(isMissing)) {
  // The flags override the configuration inherited inside `npm install --global` or under NODE_ENV=production.
  execSync("npm ci --include=dev --ignore-scripts --global=false --location=project --dry-run=false --prefix=.", {
    stdio: ["ignore", 2, 2],
  });
}
