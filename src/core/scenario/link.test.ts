import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LimitError, ValidationError } from "../errors.ts";
import { solveScenario, validateScenario } from "../registry.ts";
import { withSeed } from "../testing/scenarios.ts";
import { formatLink, parseLink } from "./link.ts";
import { FIELDS, parseScenario, serializeScenario } from "./schema.ts";

// Links and files of format version 1. Every later release must load them unchanged: only append lines.
const GOLDEN_CASES = readFileSync(new URL("golden.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const LARGE_SCENARIO = parseScenario({
  game: "hopscotch",
  cells: 3000,
  blocked: Array.from({ length: 500 }, (_, i) => 5 * i + 1),
});

const loadLink = async (link) => validateScenario(await parseLink(link));
const tryLoadLink = (link) =>
  loadLink(link).catch((error) =>
    error instanceof ValidationError || error instanceof LimitError ? undefined : Promise.reject(error),
  );

describe("format version 1", () => {
  it.each(GOLDEN_CASES)("opens $link", async ({ link, file, answer }) => {
    const scenario = await loadLink(link);
    expect(serializeScenario(scenario)).toEqual(file);
    expect(parseScenario(file)).toEqual(scenario);
    expect(await solveScenario(scenario)).toMatchObject(answer);
  });

  it.each(GOLDEN_CASES.filter(({ link }) => link.startsWith("v=1") && !new URLSearchParams(link).has("z")))(
    "formatLink reproduces $link byte for byte",
    async ({ link }) => expect(await formatLink(await loadLink(link))).toBe(link),
  );

  it.each(["sticks", "hopscotch"])("has a golden link and file for every key of %s", (game) => {
    const covered = GOLDEN_CASES.flatMap(({ file }) => (file.game === game ? Object.keys(file) : []));
    expect(Object.keys(FIELDS[game]).filter((key) => !covered.includes(key))).toEqual([]);
  });

  it("uses the default scenario for a link without board keys", async () => {
    expect(await loadLink("#game=sticks&rule=flat&step=2")).toMatchObject({
      board: { seed: 792853 },
      rules: { rule: "flat" },
      view: { step: 2 },
    });
    expect(serializeScenario(await loadLink("#game=sticks"))).toEqual({
      v: 1,
      game: "sticks",
      seed: 792853,
      count: 16,
      table: 8,
    });
    expect(await loadLink("#game=hopscotch")).toEqual(
      await loadLink("game=hopscotch&cells=15&blocked=5,8,12&stones=7"),
    );
  });
});

describe("a link", () => {
  it("is readable, with defaults left out", async () => {
    expect(
      await formatLink(await loadLink("https://example.org/x/#game=sticks&rule=stacked&count=3&seed=-4&force=true")),
    ).toBe("v=1&game=sticks&seed=-4&count=3&force=1&end=1");
  });

  it("is rejected when truncated at any offset", async () => {
    for (const link of [GOLDEN_CASES[0].link, await formatLink(LARGE_SCENARIO)]) {
      for (let length = 1; length < link.length; length++)
        await expect(loadLink(link.slice(0, length))).rejects.toThrow("cut short");
    }
  });

  it("never decompresses to a different scenario when one character is corrupt", async () => {
    const link = await formatLink(LARGE_SCENARIO);
    for (let offset = 6; offset < link.indexOf("&sum"); offset++) {
      expect([undefined, LARGE_SCENARIO]).toContainEqual(
        await tryLoadLink(link.slice(0, offset) + (link[offset] === "A" ? "B" : "A") + link.slice(offset + 1)),
      );
    }
  });

  it("is rejected when its decompressed size exceeds the limit", async () => {
    await expect(
      loadLink(`v=1&z=${deflateRawSync(Buffer.alloc(200e6, "1")).toString("base64url")}&end=1`),
    ).rejects.toThrow("50 MB");
  });

  it("either round-trips or throws a ValidationError or LimitError, for arbitrary input", () => {
    const keys = fc.constantFrom(
      ...Object.keys({ ...FIELDS.sticks, ...FIELDS.hopscotch }),
      "v",
      "z",
      "end",
      "game",
      "__proto__",
      "constructor",
    );
    const values = fc.oneof(
      fc.string(),
      fc.array(fc.oneof(fc.integer({ min: -2, max: 20 }), fc.double())).map(String),
      fc.constantFrom("toString", "wind", "1"),
    );
    const prefixes = fc.constantFrom(
      "",
      "game=sticks&seed=1&count=9",
      "game=hopscotch&cells=9",
      "game=hopscotch&rows=3&cols=4",
    );
    const links = fc
      .tuple(prefixes, fc.array(fc.tuple(keys, values), { maxLength: 3 }))
      .map(([prefix, pairs]) => [prefix, ...pairs.map((pair) => pair.join("="))].join("&"));
    return fc.assert(
      fc.asyncProperty(fc.oneof(links, fc.string({ unit: "binary" })), async (link) => {
        const scenario = await tryLoadLink(link);
        if (scenario) expect(await loadLink(await formatLink(scenario))).toEqual(scenario);
      }),
      withSeed(3000),
    );
  });

  it.each([
    ["game=sticks&seed=1", 'both "seed" and "count"'],
    ["game=sticks&seed=1&count=200001", "from 0 to 200,000"],
    ["game=sticks&sticks=0,0,1", "sticks[0][3] is missing"],
    ["game=sticks&sticks=0,0,1,1e16", "sticks[0][3] is 10000000000000000"],
    ["game=sticks&seed=1&count=3&moves=1,1", "stick 1 twice"],
    ["game=sticks&seed=1&count=42&rule=physics", "up to 41 sticks"],
    ["game=sticks&seed=1&count=3&algo=dp", 'no algorithm "dp"'],
    ["game=hopscotch&cells=5&stones=0", "Cell 0 is Start"],
    ["game=hopscotch&cells=5&blocked=9", "cell 9, which is off the court"],
    ["game=hopscotch&cells=5&blocked=2&stones=2", "Cell 2 is in both"],
    ["game=hopscotch&rows=1001&cols=1000", "limit of 1,000,000 cells"],
    ["game=hopscotch&cells=5&wind=0.7,0.3", "must sum to less than 1"],
    ["game=hopscotch&cells=5&backward=1", '"dp" needs forward-only'],
    ["game=hopscotch&cells=9&moves=2,9", "Move 2"],
    ["game=hopscotch&cells=9&players=5", "from 2 to 4"],
  ])("%s is rejected with a specific message", (link, expectedMessage) =>
    expect(loadLink(link)).rejects.toThrow(expectedMessage),
  );
});
