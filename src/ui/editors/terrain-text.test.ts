import { expect, it } from "vitest";
import { TERRAIN } from "../../i18n/terrain.ts";
import { formatTerrainText, parseTerrainText } from "./terrain-text.ts";

const parseCosts = (text) => parseTerrainText(TERRAIN.list.costs, text, 4);

it.each([formatTerrainText([1, 20, 0, 4], 2, 2), "[1, 20, 0, 4]", "１，２０，０，４"])("parses %j", (text) => {
  expect(parseCosts(text)).toEqual([1, 20, 0, 4]);
});

it.each(["", "0 0 0 0"])("clears the layer for %j", (text) => {
  expect(parseCosts(text)).toEqual([]);
});

it.each([
  ["1 2 3", "“Costs” needs 4 numbers, Start and Finish included, but has 3."],
  ["1 2 -3 4", "“Costs, cell 2” must be a whole number from 0 to 10,000, but it is -3."],
])("rejects %j", (text, expected) => {
  expect(() => parseCosts(text)).toThrow(expected);
});
