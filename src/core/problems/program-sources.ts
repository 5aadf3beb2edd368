/** By relative path. The programs are small and similar, so they compress best as one chunk. */
export const PROGRAM_SOURCES = import.meta.glob<string>("./programs/*/*", {
  query: "?raw",
  import: "default",
  eager: true,
});
