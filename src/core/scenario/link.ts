import { checkNumberCount, LimitError, ValidationError } from "../errors.ts";
import { formatValue } from "../text/text.ts";
import { DEFAULT_SCENARIOS } from "./defaults.ts";
import type { Field } from "./fields.ts";
import {
  checkVersion,
  estimateScenarioSize,
  FIELDS,
  FORMAT_VERSION,
  type Game,
  isGame,
  parseScenario,
  type RawScenario,
  type Scenario,
  serializeScenario,
  splitIntoRows,
} from "./schema.ts";
import { PRESENTATION_FIELDS } from "./shared-fields.ts";

const MAX_UNCOMPRESSED_LENGTH = 1500;
/** A link with none of these keys, and none of its game's default scenario, uses the default scenario. */
const BOARD_KEYS = ["sticks", "values", "woven", "rows", "cols", "start", "finish", "moves"];
const DECIMAL_PATTERN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Non-numeric text is returned unchanged, so that the validation error can quote it. */
export const parseNumberOrText = (text: string): number | string => (DECIMAL_PATTERN.test(text) ? Number(text) : text);

function decodeValue(text: string, shape: Field<unknown>["shape"] | undefined): unknown {
  if (shape === "boolean") return ["1", "true"].includes(text) || (["0", "false"].includes(text) ? false : text);
  if (shape === "number") return parseNumberOrText(text);
  if (typeof shape !== "number") return text;
  const items = text === "" ? [] : text.split(",").map((part) => parseNumberOrText(part.trim()));
  return shape === 1 ? items : splitIntoRows(items, shape);
}

/** Also escapes the characters that chat applications read as markup or as the end of a link. */
const encodeText = (text: string): string =>
  encodeURIComponent(text.toWellFormed()).replace(/[!'()*~]/g, (char) => `%${char.charCodeAt(0).toString(16)}`);

const encodeValue = (value: unknown): string =>
  typeof value === "string"
    ? encodeText(value)
    : String(typeof value === "boolean" ? Number(value) : value).replaceAll("e+", "e");

/** Raw deflate has no checksum, and one corrupt character can decompress to a different scenario. */
export function computeChecksum(text: string): string {
  let checksum = 0;
  for (let offset = 0; offset < text.length; offset++)
    checksum = (Math.imul(checksum, 31) + text.charCodeAt(offset)) >>> 0;
  return checksum.toString(36);
}

/** A link to a puzzle names it and omits its board and moves, which would give the solution away. */
const PUZZLE_LINK_KEYS = ["game", "mode", "puzzle", "stars", "lang", "embed", "present"];

/** Returns the URL hash, without its "#". */
export async function formatLink(scenario: Scenario): Promise<string> {
  const { v: _, ...raw } = serializeScenario(scenario);
  const isPuzzle = scenario.view.mode === "puzzles" && scenario.view.puzzle !== undefined;
  let keys = Object.entries(raw)
    .filter(([key]) => !isPuzzle || PUZZLE_LINK_KEYS.includes(key))
    .map(([key, value]) => `${key}=${encodeValue(value)}`)
    .join("&");
  if (keys.length > MAX_UNCOMPRESSED_LENGTH)
    keys = `z=${await (await import("./compression.ts")).compressText(keys)}&sum=${computeChecksum(keys)}`;
  return `v=${FORMAT_VERSION}&${keys}&end=1`;
}

/** Chat applications, mail clients and servers truncate longer URLs. */
const MAX_LINK_LENGTH = 8000;
/** A scenario with more numbers cannot fit `MAX_LINK_LENGTH`, so it is not compressed to find out. */
const MAX_LINK_SCENARIO_SIZE = 20_000;

/** Like `formatLink`, but undefined if the link would be too long to paste. */
export async function tryFormatLink(scenario: Scenario): Promise<string | undefined> {
  const link = estimateScenarioSize(scenario) > MAX_LINK_SCENARIO_SIZE ? undefined : await formatLink(scenario);
  return link && link.length <= MAX_LINK_LENGTH ? link : undefined;
}

function addKeys(keys: Map<string, string>, text: string): void {
  checkNumberCount(text);
  for (const [key, value] of new URLSearchParams(text.replaceAll("+", "%2B"))) {
    if (keys.has(key))
      throw new ValidationError(`The link has ${formatValue(key)} twice.`, `链接中 ${formatValue(key)} 出现了两次。`);
    keys.set(key, value);
  }
}

export async function decompressKeys(compressed: string, expectedChecksum: string | undefined): Promise<string> {
  const { decompressText } = await import("./compression.ts");
  try {
    const text = await decompressText(compressed);
    if (text !== "" && (expectedChecksum === undefined || expectedChecksum === computeChecksum(text))) return text;
  } catch (error) {
    if (error instanceof LimitError) throw error;
  }
  throw new ValidationError(
    'The link is damaged: its "z" part cannot be unpacked. Ask for it again.',
    '链接已损坏："z" 部分无法解压。请重新获取链接。',
  );
}

const hasBoard = (keys: Map<string, string>, game: Game): boolean =>
  [...BOARD_KEYS, ...Object.keys(DEFAULT_SCENARIOS[game])].some((key) => key !== "game" && keys.has(key));

/** For a link that names a problem and no board: the keys that show its `input`, by default the sample. */
async function readProblemKeys(keys: Map<string, string>): Promise<RawScenario | undefined> {
  const id = keys.get("problem");
  if (id === undefined || hasBoard(keys, "sticks") || hasBoard(keys, "hopscotch")) return undefined;
  const source = { id, text: keys.get("input"), caseNumber: Number(keys.get("case") ?? 1) };
  return (await import("../problems/problem-scenario.ts")).readProblemKeys(source);
}

const CLOSING_PUNCTUATION = ".,;:!?)]}>\"'`*。，、；：！？）】》」”’…";

/** Undoes what mail and chat applications do to a hash: percent-encoding, HTML escaping and adjacent punctuation. */
function normalizeHash(hash: string): string {
  const decodeText = (text: string): string => new URLSearchParams(`=${text.replaceAll("+", "%2B")}`).get("") as string;
  const keys = (/^[a-z]+%3D/i.test(hash) ? decodeText(hash) : hash).replaceAll("&amp;", "&");
  const valueStart = keys.lastIndexOf("=") + 1;
  const lastValue = decodeText(keys.slice(valueStart));
  if (keys.endsWith("&end=", valueStart) && /^1\b/.test(lastValue)) return `${keys.slice(0, valueStart)}1`;
  let length = lastValue.length;
  while (length > 0 && CLOSING_PUNCTUATION.includes(lastValue[length - 1])) length--;
  // Punctuation may belong to a value that is not an id or a list of numbers.
  const value = lastValue.slice(0, length);
  return length < lastValue.length && /^[\w,.+-]+$/.test(value) ? keys.slice(0, valueStart) + value : keys;
}

/** `link` is a full URL or only its hash. */
export async function parseLink(link: string): Promise<Scenario> {
  const hash = normalizeHash(link.slice(link.indexOf("#") + 1).trim());
  const keys = new Map<string, string>();
  const takeKey = (key: string): string | undefined => {
    const value = keys.get(key);
    keys.delete(key);
    return value;
  };
  const checkVersionText = (text?: string | null): void => checkVersion(text ? parseNumberOrText(text) : undefined);

  // Check the version and truncation first: either would cause misleading errors later.
  const outerParams = new URLSearchParams(hash);
  checkVersionText(outerParams.get("v"));
  if ((outerParams.has("end") || outerParams.keys().next().value === "v") && outerParams.get("end") !== "1") {
    throw new ValidationError(
      'The link was cut short: it should close with "end=1". Copy all of it and try again.',
      '链接被截断了：结尾应为 "end=1"。请复制完整链接后重试。',
    );
  }
  addKeys(keys, hash);
  const compressed = takeKey("z");
  if (compressed !== undefined) addKeys(keys, await decompressKeys(compressed, takeKey("sum")));
  checkVersionText(takeKey("v"));
  takeKey("end");

  const problemKeys = await readProblemKeys(keys);
  const game =
    problemKeys?.game ??
    keys.get("game") ??
    ([...keys.keys()].every((key) => key in PRESENTATION_FIELDS) ? "sticks" : undefined);
  if (!isGame(game)) return parseScenario({ game });
  const raw: RawScenario = Object.fromEntries(
    [...keys].map(([key, text]) => [key, decodeValue(text, FIELDS[game][key]?.shape)]),
  );
  if (problemKeys) return parseScenario({ ...problemKeys, ...raw, game });
  return parseScenario(hasBoard(keys, game) ? raw : { ...DEFAULT_SCENARIOS[game], ...raw });
}
