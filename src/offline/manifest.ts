/** The large downloads, which are cached only once they are used or requested. */
export const PACK_PATTERNS = { physics: /\/rapier-/, python: /\/(pyodide|python_stdlib)/ };
export type PackName = keyof typeof PACK_PATTERNS;

/** What the build tells the service worker. Paths are relative to the site's root. */
export interface OfflineManifest {
  /** The text of this version's index.html, so that no later deployment can take its place. */
  html: string;
  paths: string[];
}

/** The page's message to the service worker, which replies on the attached port. */
export interface PackRequest {
  /** If omitted, the request only asks for the status. */
  download?: PackName;
}

export type PackStatus = Record<PackName, boolean>;
