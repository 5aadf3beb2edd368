import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { serializeScenario } from "../scenario/schema.ts";
import { withSeed } from "../testing/scenarios.ts";
import { decodeFile } from "./decode.ts";
import { listImportResults } from "./import.ts";
import { findJsonErrorPosition } from "./json-syntax.ts";

async function importKeys(text, options?) {
  return (await listImportResults(text, options)).map((result) => {
    if (result.error) return result.error.en;
    const { v: _version, game: _game, ...keys } = serializeScenario(result.scenario);
    return keys;
  });
}

const STICKS = [
  [1, 2, 8, 9],
  [7, 3, 4, 6],
];
const LINK = "https://example.org/#v=1&game=hopscotch&cells=6&blocked=2,3&end=1";
const LANE = { cells: 6, blocked: [2, 3] };

describe("a table of sticks", () => {
  it.each([
    "1 2 8 9 # the first of 2\n7 3 4 6",
    "// two sticks\n1 2 8 9\n# the second\n7 3 4 6",
    "1. 1 2 8 9\n2. 7 3 4 6",
    "1) (1, 2) -> (8, 9)\n2) (7, 3) -> (4, 6)",
    "1. 1, 2, 8, 9\n2. 7, 3, 4, 6",
    "1、1 2 8 9\n2、7 3 4 6",
    "- 1 2 8 9\n- 7 3 4 6",
    "[[1. 2. 8. 9.]\n [7. 3. 4. 6.]]",
    "red,1,2,8,9\nblue,7,3,4,6",
    "1,2,8,9,long\n7,3,4,6",
    "name,x1,y1,x2,y2\nred,1,2,8,9\nblue,7,3,4,6\nTotal,8,5,12,15",
    "X0,Y0,X1,Y1\n1,2,8,9\n7,3,4,6",
    "    x1  y1  x2  y2\n3    1   2   8   9\n17   7   3   4   6",
    ",x1,y1,x2,y2\n0,1,2,8,9\n1,7,3,4,6",
    "| x1 | y1 | x2 | y2 |\n|:-|:-:|--:|---|\n| 1 | 2 | 8 | 9 |\n| 7 | 3 | 4 | 6 |",
    'x1,y1,x2,y2,note\n1,2,8,9,"two\nlines"\n7,3,4,6,',
    `From ${LINK}\n1 2 8 9\n7 3 4 6`,
    "[[[1,2],[8,9]],[[7,3],[4,6]]]",
    '[{"name":"a","x1":1,"y1":2,"x2":8,"y2":9},{"y2":6,"x2":4,"y1":3,"x1":7}]',
  ])("%j is two sticks", async (text) => expect(await importKeys(text)).toEqual([{ sticks: STICKS }]));

  it.each([
    ["41,1,2,8,9\n42,7,3,4,6", [41, 42]],
    ["907 1 2 8 9\n350 7 3 4 6", [907, 350]],
    ["x1,y1,x2,y2\n0,1,2,8,9\n1,7,3,4,6", [0, 1]],
  ])("%j is ambiguous, and each choice settles it", async (text, ids) => {
    const [{ choices }] = await listImportResults(text);
    expect(await importKeys(text, choices[0].options)).toEqual([{ sticks: STICKS }]);
    expect(await importKeys(text, choices[1].options)).toEqual([
      { sticks: STICKS.map((stick, index) => [ids[index], ...stick.slice(0, 3)]), values: [9, 6] },
    ]);
  });

  it("reports its columns with an error, and accepts roles for an unknown header", async () => {
    const text = "a,b,c,d\n1,8,2,9\n7,4,3,6";
    expect(await listImportResults(text)).toMatchObject([{ error: {}, table: { header: ["a", "b", "c", "d"] } }]);
    expect(await importKeys(text, { columns: ["x1", "x2", "y1", "y2"] })).toEqual([{ sticks: STICKS }]);
  });

  it("limits each case and the whole file separately", async () => {
    const createCases = (count) => `100000\n${"0 0 2 2\n".repeat(100_000)}`.repeat(count);
    expect((await listImportResults(createCases(3))).map(({ error }) => error)).toEqual(Array(3).fill(undefined));
    expect(await importKeys(createCases(6))).toEqual([expect.stringContaining("500,000 rows in one file")]);
  });
});

describe("a court", () => {
  const GRID = { rows: 2, cols: 3, blocked: [1, 3] };
  it.each([
    ["S\t#\t\n#\t\tF", [GRID]],
    ["S,#\n#,,F", [GRID]],
    ["Boxes\nSx.\nx.E", [GRID]],
    ["2 3\n.#.\n#..", [GRID]],
    ["A# \n# B", [GRID]],
    ["0 1 0\n1 0 0", [GRID]],
    ["0.0,1.0,0.0\n１,0,0", [GRID]],
    ["[[0. 1. 0.]\n [1. 0. 0.]]", [GRID]],
    ["0.000e+00 1.000e+00 0.000e+00\n1.000e+00 0.000e+00 0.000e+00", [GRID]],
    ["Maze\n010\n100", [GRID]],
    ["[[0,1,0],[1,0,0]]", [GRID]],
    ['[".#.", "#.."]', [GRID]],
    ['[[".","#","."],["#",".","."]]', [GRID]],
    ["S#.\n\n#.F", [GRID]],
    ["type octile\nheight 2\nwidth 3\nmap\n.T.\n@G.", [GRID]],
    [".#.\n#..\n\n.#.\n#..", [GRID, GRID]],
    ["2\n2 3\n.#.\n#..\n2 3\n.#.\n#..\n0 0", [GRID, GRID]],
    ["Case 1\n.#.\n#..\nCase 2\n.#.\n#..", [GRID, GRID]],
    ["S.F\n\nS#F", [{ cells: 1 }, { cells: 1, blocked: [1] }]],
    ["SXX\n..F", [{ rows: 2, cols: 3, blocked: [1, 2] }]],
    ["2 4\n0 1 0 0\n0 0 0 0", [{ rows: 2, cols: 4, blocked: [1] }]],
    ["#..\n..#", [{ rows: 2, cols: 3, start: 1, finish: 4, blocked: [0, 5] }]],
    ["S\t\t#\n\t\t\n#\t\tF", [{ rows: 3, cols: 3, blocked: [2, 6] }]],
    ["####\n#S E\n####", [{ rows: 3, cols: 4, start: 5, finish: 7, blocked: [0, 1, 2, 3, 4, 8, 9, 10, 11] }]],
  ])("%j has the expected cells", async (text, expected) => expect(await importKeys(text)).toEqual(expected));

  it.each(["0 1 0 0\n0 1 0 1\n0 0 0 0", "[[0,1,0,0,0],[0,1,0,1,0],[0,0,0,0,0]]"])("%j is ambiguous", async (text) => {
    const [{ choices }] = await listImportResults(text);
    expect((await importKeys(text, choices[0].options))[0].sticks).toHaveLength(3);
    expect((await importKeys(text, choices[1].options))[0].rows).toBe(3);
  });

  it.each(["0 0 1 1\n0 1 1 0", "3\n0 0 1 1\n0 1 1 0\n1 1 0 0\n0", "x1 y1 x2 y2\n0 0 1 1\n0 1 1 0\n1 1 0 0"])(
    "%j is not a court",
    async (text) => expect(await importKeys(text)).toEqual([{ sticks: expect.any(Array) }]),
  );

  it("takes the rules of a maze on request", async () =>
    expect(await importKeys(".#.\n#..", { isMaze: true })).toEqual([
      { ...GRID, jumps: [[1, 1]], backward: true, algo: "bfs" },
    ]));
});

it.each([
  `Try ${LINK}, then rest.`,
  `[${LINK}](${LINK})`,
  `<a href="${LINK.replaceAll("&", "&amp;")}">lane</a>`,
  `请看${LINK}，谢谢`,
  `Hello,\n<${LINK}>\nBye`,
  `https://example.org/redirect?url=${encodeURIComponent(LINK)}&data=7`,
  "(see #game=hopscotch&cells=6&blocked=2,3).",
  "#game=hopscotch&cells=6&blocked=2, 3",
])("the link in %j is found", async (text) => expect(await importKeys(text)).toEqual([LANE]));

it.each([
  ['1,2,8,9,a\n7,3,4,6,"b\n5,5,6,6,c', /^Line 2: a quote/],
  ['1,2,8,9,"a\n7,3,4,6,b"\n5,5,6,6,c', /^Line 1: a quote/],
  ["1 2 8 9 is the first of all these sticks\n7,3,4,6\n5,5,6,6\n5,5,6,7", /^Line 1/],
  ["3 3\n.#.\n#..", /^Line 1: the size is "3 3", but the court under it has 2 × 3/],
  ["n/a,1,0\n0,0,0\n1,1,0", /^Line 1: "N" in column 1/],
  ["0200\n0000\n0110", /^Line 1/],
  ["1 2 8 is not a whole stick\n7 3 4 6", /^Line 1/],
  ["1,0,0,2,2\n2,0,2,2,0\n5,5,5,6,7", /two ways: an id first, or a value last/],
  ["S#.\n#.X", /^Line 2: "X" in column 3/],
  ["0 1 0\n0 0\n0 0 0", /^Line 2: this row has 2 cells/],
  ["type octile\nheight 3\nwidth 2\nmap\n..", /^Line 2: the header gives 3 × 2/],
  ["[4,2,0,1]", /^This seems to be a list of 4 numbers.*What can be read/],
  ['{"type":"LineString","coordinates":[[0,0],[1,1]]}', /^This seems to be GeoJSON.*What can be read/],
  ['[{"a":1},{"a":2}]', /^This seems to be a JSON array of 2 elements/],
  ["[[1,2,8,9],[7,3,4]]", /^Line 2: expected 4 cells.*element of the JSON array/],
  ['{\n"game": "sticks",\n"sticks": [[1,2,8,9],],\n"force": true\n}', /^Line 3: This is not valid JSON/],
  ['{\n"game": sticks\n}', /^Line 2: This is not valid JSON/],
  [LINK.slice(0, -8), /cut short/],
  ["", /the text is empty/],
])("%j gets one error", async (text, message) =>
  expect(await importKeys(text)).toEqual([expect.stringMatching(message)]),
);

describe("a file", () => {
  it("is rejected unless it is UTF-8 or a workbook", async () => {
    await expect(decodeFile(new Blob([Uint8Array.of(0x78, 0xb7, 0xd6)]))).rejects.toThrow("not UTF-8");
    await expect(decodeFile(new Blob(["PK\x03\x04 truncated"]))).rejects.toThrow("not a readable .xlsx");
  });

  it("yields the non-empty sheets of a workbook", async () => {
    const sheets = await decodeFile(new Blob([readFileSync(new URL("fixtures/workbook.xlsx", import.meta.url))]));
    expect(sheets.map(({ sheetName }) => sheetName)).toEqual(["Pile", "Court"]);
    expect(await importKeys(sheets[0].text)).toEqual([
      {
        sticks: [
          [0, 0, 2.125, 2],
          [0, 2, 2, 0],
        ],
        values: [50, 70],
      },
    ]);
    expect(await importKeys(sheets[1].text)).toEqual([{ rows: 3, cols: 4, blocked: [2, 9] }]);
  });
});

describe("an ordinary variation equals the clean file", () => {
  const fileStyles = fc.record({
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    prefix: fc.constantFrom("", "\uFEFF", "\n", "Week 3\n", "第三周作业\n\n"),
    suffix: fc.constantFrom("", "\n", "\n\n \n"),
    isUpperCase: fc.boolean(),
  });
  function formatFile(lines, { newline, prefix, suffix, isUpperCase }) {
    const text = (prefix + lines.join("\n") + suffix).replaceAll("\n", newline);
    return isUpperCase ? text.toUpperCase() : text.toLowerCase();
  }

  it("for sticks", () => {
    const coordinates = fc.integer({ min: -9999, max: 9999 }).map((hundredths) => hundredths / 100);
    const piles = fc.array(fc.tuple(coordinates, coordinates, coordinates, coordinates), {
      minLength: 1,
      maxLength: 6,
    });
    const tableStyles = fc.record({
      delimiter: fc.constantFrom(",", ", ", ";", "\t", " ", "   ", " | "),
      hasHeader: fc.boolean(),
      hasNames: fc.boolean(),
      hasDecimalComma: fc.boolean(),
      hasEmptyRows: fc.boolean(),
    });
    return fc.assert(
      fc.asyncProperty(piles, tableStyles, fileStyles, async (sticks, style, fileStyle) => {
        const decimalMark = style.hasDecimalComma && [";", "\t"].includes(style.delimiter) ? "," : ".";
        const rows = sticks.map((stick) => stick.map((value) => String(value).replace(".", decimalMark)));
        const lines = [...(style.hasHeader ? [["x1", "y1", "x2", "y2"]] : []), ...rows]
          .map((cells) => (style.hasNames ? ["name", ...cells] : cells).join(style.delimiter))
          .flatMap((line) => (style.hasEmptyRows ? [line, ""] : [line]));
        expect(await importKeys(formatFile(lines, fileStyle))).toEqual([{ sticks }]);
      }),
      withSeed(1000),
    );
  });

  it("for courts", () => {
    const courts = fc.record({
      rows: fc.integer({ min: 2, max: 5 }),
      cols: fc.integer({ min: 2, max: 6 }),
      symbols: fc.array(fc.constantFrom(".", ".", "#", "o"), { minLength: 30, maxLength: 30 }),
    });
    const delimiters = fc.constantFrom("", " ", "\t", ",", ";", ", ");
    return fc.assert(
      fc.asyncProperty(courts, delimiters, fc.boolean(), fileStyles, async (court, delimiter, hasSize, fileStyle) => {
        const { rows, cols } = court;
        const symbols = ["S", ...court.symbols.slice(0, rows * cols - 2), "F"];
        const lines = Array.from({ length: rows }, (_, row) =>
          symbols.slice(row * cols, (row + 1) * cols).join(delimiter),
        );
        const findCells = (symbol) => [...symbols.keys()].filter((cell) => symbols[cell] === symbol);
        const results = await importKeys(formatFile(hasSize ? [`${rows} ${cols}`, ...lines] : lines, fileStyle));
        expect(results.map((keys) => ({ blocked: [], stones: [], ...keys }))).toEqual([
          { rows, cols, blocked: findCells("#"), stones: findCells("o") },
        ]);
      }),
      withSeed(1000),
    );
  });
});

it("gives a scenario or a clear error for arbitrary text, whatever the options", () => {
  const fragments = [
    "0",
    "1",
    "23",
    "-.5",
    " ",
    "\t",
    ",",
    "\n",
    "\n\n",
    '"',
    "#",
    ".",
    "S",
    "F",
    "X",
    "[",
    "]",
    "{",
    "|",
  ];
  const texts = fc.array(
    fc.constantFrom(...fragments, "x1 y1 x2 y2\n", "0 1 1 0\n", "type octile\n", "#game=", "%3D"),
    { size: "medium" },
  );
  const options = fc.constantFrom(
    {},
    { format: "sticks" },
    { format: "court" },
    { columns: ["id", "x1", "y1", "x2", "y2"] },
  );
  return fc.assert(
    fc.asyncProperty(texts, options, async (parts, option) => {
      const results = await importKeys(parts.join(""), option);
      expect(results).not.toEqual([]);
      expect(JSON.stringify(results)).not.toMatch(/Something went wrong|undefined|NaN/);
    }),
    withSeed(5000),
  );
});

it("locates a stray character in any JSON text", () =>
  fc.assert(
    fc.property(fc.jsonValue(), fc.nat(), (value, position) => {
      const lines = JSON.stringify(value, null, 1).split("\n");
      const index = position % lines.length;
      expect(findJsonErrorPosition(lines.with(index, `${lines[index]} ?`).join("\n")).line).toBe(index + 1);
    }),
    withSeed(300),
  ));
