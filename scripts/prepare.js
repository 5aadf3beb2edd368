// npm runs this before it packs the project or installs it from git, and both need the build.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import "./install.js";

execSync("npm run build", { stdio: ["ignore", 2, 2] });

// In a global install from git, npm symlinks the package directory to its temporary clone, unpacks through the symlink,
// and then deletes the clone. Replacing the symlink with a directory preserves the files.
const { npm_config_global_prefix: prefix = "", npm_package_name: name = "" } = process.env;
const installDirectory = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
if (
  process.cwd().includes("_cacache") &&
  existsSync(installDirectory) &&
  realpathSync(installDirectory) === process.cwd()
) {
  unlinkSync(installDirectory);
  mkdirSync(installDirectory);
}
