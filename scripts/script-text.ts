import { type BuildOptions, build, type Plugin, type Rolldown } from "vite";

const QUERY = "?script-text";

/** Bundles `entry` and its imports into one classic script. */
export async function bundleScript(entry: string, target: BuildOptions["target"]): Promise<Rolldown.OutputChunk> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: { write: false, target, lib: { entry, formats: ["iife"], name: "script" } },
  })) as Rolldown.RolldownOutput[];
  return output[0];
}

/** `import source from "./entry.ts?script-text"` gives the text of that bundle. */
export const importScriptText = (): Plugin => ({
  name: "script-text",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith(QUERY)) return undefined;
    const { code, moduleIds } = await bundleScript(id.slice(0, -QUERY.length), this.environment.config.build.target);
    for (const moduleId of moduleIds) if (!moduleId.startsWith("\0")) this.addWatchFile(moduleId.split("?")[0]);
    return { code: `export default ${JSON.stringify(code)};`, moduleType: "js" };
  },
});
