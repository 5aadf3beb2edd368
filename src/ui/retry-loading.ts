/** Each handler repeats a failed worker job whose input a reload would discard, such as text typed into a dialog. */
const retryHandlers = new Set<() => void>();

/** Returns a function that removes `handler`. */
export function addRetryHandler(handler: () => void): () => void {
  retryHandlers.add(handler);
  return () => void retryHandlers.delete(handler);
}

const REQUEST_TIMEOUT_MS = 10_000;

/** Returns the HTML that a reload would get, or undefined if the request fails. */
const fetchPageHtml = (): Promise<string | undefined> =>
  fetch(location.href, { cache: "reload", signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) })
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);

/**
 * Recovers from a script that could not be fetched. That takes a reload, because browsers cache a failed import and a
 * rebuild renames the chunks. Returns false and does nothing if the host is unreachable: a reload would lose the page.
 */
export async function retryLoading(): Promise<boolean> {
  const html = await fetchPageHtml();
  if (html === undefined) return false;
  const isSameBuild = [...document.querySelectorAll("script[type=module][src]")].every((script) =>
    html.includes(script.getAttribute("src") as string),
  );
  if (isSameBuild && retryHandlers.size > 0) for (const handler of retryHandlers) handler();
  else location.reload();
  return true;
}
