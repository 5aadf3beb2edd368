import { getErrorMessage } from "../core/errors.ts";
import { tryFormatLink } from "../core/scenario/link.ts";
import type { Scenario } from "../core/scenario/schema.ts";
import { withView } from "../core/scenario/schema.ts";
import type { Text } from "../core/text/text.ts";
import { getState } from "../store/app-store.ts";
import { selectCurrentScenario } from "../store/selectors.ts";

export const IS_LOCAL_FILE = location.protocol === "file:";

/** The path of a local file is private, and means nothing to anyone else. */
export const toAbsoluteUrl = (hash?: string): string | undefined =>
  hash && `${IS_LOCAL_FILE ? "sticks-and-stones.html" : location.href.split("#")[0]}#${hash}`;

/** Returns the absolute URL of `scenario`, or undefined if it exceeds the link length limit. */
export async function buildScenarioUrl(scenario: Scenario): Promise<string | undefined> {
  const { course, lesson } = scenario.view;
  if (course === undefined) return toAbsoluteUrl(await tryFormatLink(scenario));
  // Only this browser can look up the course by its id.
  const courseLink = await (await import("../store/course/course-store.ts")).courseActions.formatPageLink(
    course,
    lesson,
  );
  return toAbsoluteUrl(
    courseLink ?? (await tryFormatLink(withView(scenario, { course: undefined, lesson: undefined, goal: false }))),
  );
}

/**
 * Call synchronously from a click handler: WebKit ends the user activation at the first `await`, so `text` may be a
 * promise. Returns false on failure: the Clipboard API requires a secure context, and the browser may deny permission.
 */
export async function copyToClipboard(text: string | Promise<string>): Promise<boolean> {
  try {
    // Firefox has `ClipboardItem` only from version 127.
    if (typeof ClipboardItem === "undefined") await navigator.clipboard.writeText(await text);
    else await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    return true;
  } catch {
    return false;
  }
}

export interface ShareResult {
  /** Undefined if the scenario is too large for a link, or if there is an `errorMessage`. */
  url?: string;
  errorMessage?: Text;
  isCopied: boolean;
}

/** Call synchronously from a click handler, like `copyToClipboard`. */
export async function copyLink(): Promise<ShareResult> {
  const urlPromise = buildScenarioUrl(withView(selectCurrentScenario(getState()), { embed: false }));
  // A rejection leaves the clipboard unchanged.
  const textPromise = urlPromise.then((url) => url ?? Promise.reject(new RangeError("The link is too long.")));
  const copyPromise = copyToClipboard(textPromise);
  try {
    return { url: await textPromise.catch(() => urlPromise), isCopied: await copyPromise };
  } catch (error) {
    return { errorMessage: getErrorMessage(error), isCopied: false };
  }
}
