import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseScenario, serializeScenario } from "../scenario/schema.ts";
import { withSeed } from "../testing/scenarios.ts";
import { exportAnswerCsv } from "./csv-export.ts";
import { listImportResults } from "./import.ts";

const importSerialized = async (text) =>
  (await listImportResults(text)).map((result) => result.error?.en ?? serializeScenario(result.scenario));
const createPileScenario = (...sticks) => ({ v: 1, game: "sticks", sticks });
const EXPECTED_PILE = createPileScenario([0, -1.5, 2.25, 2], [0, 2, 7.276, 0]);

const DIALECTS = {
  spaces: "0 -1.5  2.25 2\n0 2 7.276 0",
  commas: "0, -1.5, 2.25, 2\n\n0,2,7.276,0,\n,,,\n",
  "semicolons and decimal commas": "0;-1,5;2,25;2\r\n0;2;7,276;0\r\n",
  "tabs and decimal commas": "0\t-1,5\t2,25\t2\r0\t2\t7,276\t0",
  "quoted decimal commas": '"0","-1,5","2,25","2"\n"0","2","7,276","0"',
  "a BOM, a title and a shuffled header": "\uFEFFPile 3 of 2024\n\nY2,X 1,y_1,x2 (cm)\n2,0,-1.5,2.25\n0,0,2,7.276",
  "an extra column and a leading empty column": ",name,x1,y1,x2,y2\n,first,0,-1.5,2.25,2\n,second,0,2,7.276,0",
  "Excel's separator line": "sep=;\nx1;y1;x2;y2\n0;-1.5;2.25;2\n0;2;7.276;0",
  "points in brackets": "(0, −1.5) (2.25, 2)\n(0,2) (7.276,0)",
  "full-width characters": "０，-1.5，2.25，2\n0，2，7.276，0",
  "contest input with one case": "2\n0 -1.5 2.25 2\n0 2 7.276 0\n0\n",
  "a header in a comment": "# x1 y1 x2 y2\n0 -1.5 2.25 2\n0 2 7.276 0",
  "a title of four words": "My pile of sticks\n0 -1.5 2.25 2\n0 2 7.276 0",
  "a code fence": "```csv\n0,-1.5,2.25,2\n0,2,7.276,0\n```",
  "bare JSON rows": "[[0,-1.5,2.25,2],\n[0,2,7.276,0]]",
  "multi-line JSON": JSON.stringify(EXPECTED_PILE, null, 2),
  "a link": "https://example.org/#game=sticks&sticks=0,-1.5,2.25,2,0,2,7.276,0\n",
};

describe("scenario import", () => {
  it.each(Object.entries(DIALECTS))("%s parses to the expected pile", async (_, text) =>
    expect(await importSerialized(text)).toEqual([EXPECTED_PILE]),
  );

  it("parses values, unambiguous thousands separators and multiple cases", async () => {
    expect(await importSerialized("0 0 1 1 7\n2 2 3 3 0")).toEqual([
      { ...createPileScenario([0, 0, 1, 1], [2, 2, 3, 3]), values: [7, 0] },
    ]);
    expect(await importSerialized("1.234,5;0;2.000;1")).toEqual([createPileScenario([1234.5, 0, 2000, 1])]);
    expect(await importSerialized("2\n1\n0 0 1 1\n1\n2 2 3 3")).toEqual([
      createPileScenario([0, 0, 1, 1]),
      createPileScenario([2, 2, 3, 3]),
    ]);
  });

  it("parses an ASCII lane or grid", async () => {
    expect(await importSerialized("S.#o.F")).toEqual([
      { v: 1, game: "hopscotch", cells: 4, blocked: [2], stones: [3] },
    ]);
    expect(await importSerialized("Week 3\n# . f\r\ns O .\n")).toEqual([
      { v: 1, game: "hopscotch", rows: 2, cols: 3, start: 3, finish: 2, blocked: [0], stones: [4] },
    ]);
  });

  it.each(['{"game":', "hello"])("continues after the invalid line %j of JSON Lines", async (line) => {
    expect(await importSerialized(`${line}\n${JSON.stringify(EXPECTED_PILE)}`)).toEqual([
      expect.stringMatching(/^Line 1: This is not valid JSON/),
      EXPECTED_PILE,
    ]);
  });

  it.each([
    ["0 0 x 1\n0 0 1 1", 'Line 1: x2 is "x"'],
    ["0,0,1,1\n\n0,0,1", "Line 3: expected 4 cells"],
    ["0,0,1,1\n0,5,0,1,1", "Line 2: expected 4 cells"],
    ["x1,y1,x2,y2\n0,,1,1", "Line 2: y1 is empty"],
    ["a,b,c,d\n0,0,1,1", "Line 1: the header has no column x1"],
    ["0\t0\t1,234\t1", '"1,234" could mean 1.234 or 1234'],
    ["0;0,5;1.25;1", "does not fit the other numbers"],
    ["0 0 1 1 2.5", "the value is 2.5"],
    ["3\n0 0 1 1\n0", "Line 1: the count is 3"],
    ["1\n0 0 1 1\n0 0 2 2", "Line 3: expected a count"],
    ["S.z.\n...F", 'Line 1: "Z" in column 3'],
    ["S...\n..F", "Line 2: this row has 3 cells"],
    ['{\n "game": "sticks",\n "seed" 4\n}', "Line 3: This is not valid JSON"],
    ["x1,y1,x2,y2", "no sticks under the header"],
    ["NaN NaN 1 1\n0 2 2 0", 'Line 1: x1 is "NaN"'],
    ["xa xb ya yb\n0 2 0 2", "Line 1: the header has no column x1"],
    ["0 0 10³ 1", 'x2 is "10³"'],
    ["Szzzz.\n.....F", 'Line 1: "Z" in column 2'],
    ["hello", "does not begin a table of sticks. What can be read"],
    ["  \n", "nothing to read"],
  ])("%j is rejected with its line and cause", async (text, message) =>
    expect(await importSerialized(text)).toEqual([expect.stringContaining(message)]),
  );

  it.each([
    ["0 0 2 2\n".repeat(200_001), "200,000 sticks"],
    ["0 0 1 1\n".repeat(2_000_000), "1,100,000 lines"],
    [`[${"[0,0,1,1],".repeat(2_000_000)}[0,0,1,1]]`, "4,000,000 numbers"],
    ["2,".repeat(1_000_000), "a line of its own"],
    [".".repeat(1_000_003), "1,000,000 cells"],
    ["1".repeat(50_000_001), "50 MB"],
  ])("oversized text %# is rejected", async (text, limit) =>
    expect(await importSerialized(text)).toEqual([expect.stringContaining(limit)]),
  );

  it("returns scenarios or validation errors for arbitrary, truncated and spliced text", () => {
    const samples = fc.constantFrom(...Object.values(DIALECTS), "S.#\n.oF");
    const spliced = fc
      .tuple(samples, fc.nat(70), fc.nat(70), fc.string({ maxLength: 3 }))
      .map(([text, from, to, insertion]) => text.slice(0, from) + insertion + text.slice(from + to));
    const randomText = fc.string({ unit: fc.constantFrom(...'0123 ,;.\t\n"-e#oSF{}[]x'), size: "medium" });
    return fc.assert(
      fc.asyncProperty(fc.oneof(spliced, randomText, fc.string({ unit: "binary" }), fc.json()), async (text) => {
        const results = await importSerialized(text);
        expect(results).not.toEqual([]);
        for (const result of results) {
          if (typeof result === "string") expect(result).not.toMatch(/Something went wrong/);
          else expect(serializeScenario(parseScenario(result))).toEqual(result);
        }
      }),
      withSeed(4000),
    );
  });
});

it("exports an array of records as CSV columns", async () => {
  const csv = await exportAnswerCsv(
    parseScenario({ ...createPileScenario([0, -1, 2, 1], [0, 0, 2, -2]), algo: "grid" }),
  );
  expect(Buffer.from(await csv.bytes()).toString()).toBe(
    "\uFEFFcrossings.a,crossings.b,crossings.kind,crossings.at.x,crossings.at.y\r\n0,1,cross,0.5,-0.5\r\n",
  );
});
