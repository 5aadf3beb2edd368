import workerUrl from "./main.ts?worker&url";

export function spawnWorker(): Worker {
  const url = new URL(workerUrl, location.href).href;
  if (self.origin !== "null") return new Worker(url, { type: "module" });
  // A sandboxed frame can start only a blob worker, which then imports the entry module.
  const bootstrap = `onmessage = (event) => import(${JSON.stringify(url)}).then(() => onmessage(event), (cause) => postMessage({ error: { cause } }))`;
  return new Worker(URL.createObjectURL(new Blob([bootstrap], { type: "text/javascript" })));
}
