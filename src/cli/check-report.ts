import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { styleText } from "node:util";
import { type CheckReport, formatSize } from "../core/problems/check.ts";
import { formatLink, tryFormatLink } from "../core/scenario/link.ts";
import { parseScenario } from "../core/scenario/schema.ts";
import { formatCount } from "../core/text/text.ts";
import { START_FAILURE_PREFIX } from "./check-runner.ts";

type FailureReport = Exclude<CheckReport, { verdict: "accepted" }>;

/** Where `sticks-and-stones` serves the page by default. */
const SITE_URL = "http://127.0.0.1:4173/";
const MAX_LINE_LENGTH = 160;
/** A longer text is shown as this many lines from each end. */
const EDGE_LINE_COUNT = 10;
const VERDICT_LABELS = { wrong: "Wrong answer", timeout: "Too slow", error: "Error" };

/** Escapes what a terminal would interpret: control characters other than tab and line feed, and format characters. */
const escapeControls = (text: string): string =>
  text.replace(/(?![\t\n])[\p{Cc}\p{Cf}]/gu, (character) =>
    character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );

/** `text` as an indented excerpt. */
function formatBlock(text: string): string {
  if (text.trim() === "") return "  (nothing)";
  const lines = text.trimEnd().split(/\r?\n/);
  const omittedCount = lines.length - 2 * EDGE_LINE_COUNT;
  if (omittedCount > 1) lines.splice(EDGE_LINE_COUNT, omittedCount, `… ${formatCount(omittedCount, "more line")} …`);
  return lines
    .map((line) => `  ${escapeControls(line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line)}`)
    .join("\n");
}

const formatSection = (title: string, text: string): string => `${styleText("bold", title)}\n${formatBlock(text)}`;

function formatSummary(report: FailureReport, timeLimitMs: number): string {
  const { verdict, testCount, size, originalSize, unit, isMinimal } = report;
  const label = styleText(["bold", "red"], VERDICT_LABELS[verdict]);
  const testName = testCount === 1 ? "the sample" : `test ${testCount}`;
  const summary = `${label} on ${testName} (${formatSize(originalSize, unit).en}).`;
  if (verdict === "timeout") return `${summary} The program was stopped after ${timeLimitMs / 1000} s.`;
  const shrinking = size < originalSize ? ` Shrunk to ${formatSize(size, unit).en}.` : "";
  return `${summary}${shrinking}${isMinimal ? "" : " Shrinking reached its limit, so a simpler input may fail too."}`;
}

/** The link to the board, or the path of a new file with the input if the link would be too long. */
async function formatLocation({ scenario, input }: FailureReport): Promise<string> {
  const link = await tryFormatLink(parseScenario(scenario));
  if (link) return `To see it on the board, run sticks-and-stones and open\n${SITE_URL}#${link}`;
  const path = join(mkdtempSync(join(tmpdir(), "sticks-and-stones-")), "input.txt");
  writeFileSync(path, input);
  return `The input is too large for a link. It is saved in\n${path}`;
}

export async function formatTextReport(report: CheckReport, timeLimitMs: number): Promise<string> {
  if (report.verdict === "accepted") {
    const label = styleText(["bold", "green"], "Accepted");
    return `${label}: ${formatCount(report.testCount, "test")}, up to ${formatSize(report.size, report.unit).en}.`;
  }
  const { verdict, input, expected, actual, message } = report;
  if (message?.startsWith(START_FAILURE_PREFIX))
    return `${styleText(["bold", "red"], VERDICT_LABELS.error)}: ${escapeControls(message)}`;
  return [
    formatSummary(report, timeLimitMs),
    formatSection("Input", input),
    formatSection("Expected", expected),
    verdict !== "timeout" && formatSection("Your output", actual),
    message && formatSection("Error", message),
    await formatLocation(report),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** One line, with the same keys for every verdict. */
export async function formatJsonReport(report: CheckReport): Promise<string> {
  const failure = report.verdict === "accepted" ? undefined : report;
  const { input = null, expected = null, actual = null, message = null } = failure ?? {};
  const link = failure ? `${SITE_URL}#${await formatLink(parseScenario(failure.scenario))}` : null;
  return escapeControls(JSON.stringify({ verdict: report.verdict, input, expected, actual, link, message }));
}
