import { LIMITS } from "../limits.ts";
import { type RawScenario, type Scenario, splitIntoRows } from "../scenario/schema.ts";
import { isCoordinate } from "../sticks/scenario.ts";
import { buildPileScene, type PileScene } from "../sticks/scene.ts";
import { formatNumber, type Text, t } from "../text/text.ts";
import { assertFit } from "./fit.ts";
import { formatOrdinal, type TokenReader } from "./token-reader.ts";

// What the stick problems share. `endpoints` holds x1, y1, x2, y2 per stick.

const COORDINATE_NAMES = ["x1", "y1", "x2", "y2"];
export const STICK_NOUN = t("stick", "根棍");

export const countSticks = (endpoints: Float64Array): number => endpoints.length / 4;

/** Reads the stick at `index` of `endpoints`. */
export function readStick(reader: TokenReader, endpoints: Float64Array, index: number, maxCoordinate: number): void {
  for (let offset = 0; offset < 4; offset++) {
    const value = reader.readNumber();
    endpoints[4 * index + offset] = value;
    if (isCoordinate(value) && Math.abs(value) <= maxCoordinate) continue;
    const [name, stick] = [COORDINATE_NAMES[offset], formatOrdinal(STICK_NOUN, index, endpoints.length / 4)];
    const range = `${LIMITS.minCoordinate}–${maxCoordinate.toExponential().replace("+", "")}`;
    const isLimit = !Number.isNaN(value);
    const kind = isLimit ? t(`0 or of magnitude ${range}`, `0，或绝对值在 ${range} 之间`) : t("a number", "一个数");
    throw reader.createError(t(`${name} of ${stick.en}, ${kind.en}`, `${stick.zh}的 ${name}（${kind.zh}）`), {
      isLimit,
    });
  }
}

export function readSticks(
  reader: TokenReader,
  count: number,
  maxCoordinate: number = LIMITS.maxCoordinate,
): Float64Array {
  const endpoints = new Float64Array(4 * count);
  for (let index = 0; index < count; index++) readStick(reader, endpoints, index, maxCoordinate);
  return endpoints;
}

/** Prints the row count, then the rows. */
export function printSticks(endpoints: Float64Array, sticksPerRow: number = 1): string {
  const rowLength = 4 * sticksPerRow;
  const lines = Array.from({ length: endpoints.length / rowLength }, (_, row) => {
    let line = String(endpoints[row * rowLength]);
    for (let column = 1; column < rowLength; column++) line += ` ${endpoints[row * rowLength + column]}`;
    return line;
  });
  return `${[lines.length, ...lines].join("\n")}\n`;
}

export const formatPileInput = (maxCount: number): Text =>
  t(
    `n, then n lines of x1 y1 x2 y2. n ≤ ${formatNumber(maxCount)}.`,
    `第一行是 n，随后 n 行，每行是 x1 y1 x2 y2。n ≤ ${formatNumber(maxCount)}。`,
  );

export const createPileScenario = (endpoints: Float64Array, keys: RawScenario): RawScenario => ({
  game: "sticks",
  sticks: splitIntoRows(endpoints, 4),
  ...keys,
});

/** The scene of `scenario`. `rule` is the rule that the problem's answer depends on, if any. */
export function getPileScene(scenario: Scenario, rule?: "stacked" | "flat"): PileScene {
  assertFit(
    scenario.game === "sticks",
    t("This problem is about sticks, not a court.", "这道题用的是棍堆，不是场地。"),
  );
  const { rules, board } = scenario;
  assertFit(rules.rule !== "physics", t("This problem has no physics.", "这道题不使用物理规则。"));
  assertFit(
    rule !== "flat" || rules.rule === "flat",
    t("In this problem the sticks lie flat, but here they are stacked.", "这道题的棍是平放的，而这里是叠放的。"),
  );
  assertFit(
    rule !== "stacked" || (rules.rule === "stacked" && board.woven.length === 0),
    t(
      "In this problem a later stick always lies on top, but this pile is flat or woven.",
      "这道题里后落下的棍总在上面，而这堆棍是平放或交织的。",
    ),
  );
  return buildPileScene(scenario);
}

export const getRemainingEndpoints = ({ pile, isRemoved }: PileScene): Float64Array =>
  pile.endpoints.filter((_, offset) => !isRemoved[offset >> 2]);

/** For an output that lists stick indexes, which a pull would shift. */
export function getUnplayedEndpoints({ pile, scenario }: PileScene): Float64Array {
  assertFit(
    scenario.play.moves.length === 0,
    t(
      "The output numbers the sticks of the whole pile, but some have been pulled.",
      "输出按完整的棍堆编号，但已经有棍被抽走了。",
    ),
  );
  return pile.endpoints;
}
