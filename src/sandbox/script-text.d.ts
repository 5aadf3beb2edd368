/** See scripts/script-text.ts. */
declare module "*?script-text" {
  const source: string;
  export default source;
}
