import { expect, it } from "vitest";
import { fitText, selectLabelBoxes } from "./labels.ts";

const createBox = (x) => ({ x, y: 0, width: 10, height: 10 });

it.each([
  ["7", 40, { text: "7", size: 20 }],
  ["12,345", 41, { text: "12,345", size: 12 }],
  ["12,345", 34, { text: "12345", size: 11 }],
  ["1,234,567", 34, { text: "1.2M", size: 16 }],
  ["Finish", 20, { text: "Finish", size: 11 }],
])("fitText fits %s to %i px", (text, maxWidth, expected) => {
  expect(fitText(text, maxWidth, 11, 20)).toEqual(expected);
});

it("selectLabelBoxes skips candidates that overlap an obstacle or an earlier label", () => {
  const candidateLists = [
    [0, 20],
    [25, 40],
    [5, 45],
  ].map((positions) => positions.map(createBox));
  expect(selectLabelBoxes(candidateLists, [createBox(0)])).toEqual([createBox(20), createBox(40), undefined]);
});
