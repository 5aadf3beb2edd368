import type { Plugin, Rolldown } from "vite";

/**
 * Requests the board's chunks together with the entry script, so that the first picture takes one round trip. It uses
 * `import()`, because WebKit caches a failed `modulepreload` across reloads (bug 270357).
 */
export const requestBoardEarly = (): Plugin => ({
  name: "request-board-early",
  apply: "build",
  transformIndexHtml(_, { bundle = {} }) {
    const chunks = Object.values(bundle).filter((file): file is Rolldown.OutputChunk => file.type === "chunk");
    function listFiles(name: string): string {
      const fileNames = new Set([chunks.find((chunk) => chunk.name === name)?.fileName as string]);
      for (const fileName of fileNames)
        for (const imported of (bundle[fileName] as Rolldown.OutputChunk).imports) fileNames.add(imported);
      return JSON.stringify([...fileNames].map((fileName) => `./${fileName}`));
    }
    // A compressed link does not show its game, so it gets neither board early.
    const files = `/game=hopscotch/.test(location.hash) ? ${listFiles("court")} : /^$|game=sticks/.test(location.hash) ? ${listFiles("sticks")} : []`;
    // Before the stylesheet, which would block an inline script.
    return [
      {
        tag: "script",
        injectTo: "head-prepend",
        children: `for (const file of ${files}) import(file).catch(() => {});`,
      },
    ];
  },
});

const ENGINE_ID = "@dimforge/rapier3d-deterministic-compat";

/** Only workers simulate, and they are bundled without this plugin, so the site has one copy of the engine. */
export const omitEngineFromPage = (): Plugin => ({
  name: "omit-engine",
  apply: "build",
  enforce: "pre",
  resolveId: (id) => (id === ENGINE_ID ? `\0${ENGINE_ID}/omitted` : undefined),
  load: (id) =>
    id === `\0${ENGINE_ID}/omitted` ? 'throw new Error("The physics engine loads only in a worker.");' : undefined,
});
