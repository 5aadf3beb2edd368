import { expect, it } from "vitest";
import { mergeProgress } from "../progress.ts";
import { readSavedPlay, updateSavedPlay } from "./saved-play.ts";

const START = { moves: [] };
const HINTED_START = { moves: [], hint: "playing" };
const HINTED_MOVE = { moves: [1], hint: "playing" };
const HINTED_END = { moves: [], hint: "finished" };

function readAnswer(answer) {
  const entry = { course: "puzzles-sticks", page: "sticks-1", stars: 0, answer, time: 0 };
  return readSavedPlay(mergeProgress(new Map(), [entry]), "sticks", "sticks-1");
}

it.for([
  ["a reload at the start keeps it", HINTED_START, START, false, HINTED_START],
  ["a move keeps it", HINTED_START, { moves: [1] }, false, HINTED_MOVE],
  ["the last move keeps it", HINTED_MOVE, { moves: [1, 2] }, true, HINTED_END],
  ["a reload at the end keeps it", HINTED_END, { moves: [1, 2] }, true, HINTED_END],
  ["undoing the last move keeps it", HINTED_END, { moves: [1] }, false, HINTED_MOVE],
  ["starting over clears it", HINTED_MOVE, START, false, START],
  ["taking back every stone clears it", { ...HINTED_START, stones: [3] }, START, false, START],
  ["reopening a finished puzzle clears it", HINTED_END, START, false, START],
  ["a game without one gains none", { moves: [1] }, { moves: [1, 2] }, true, START],
])("hint: %s", ([, saved, answer, isFinished, expected]) =>
  expect(updateSavedPlay(readAnswer(saved), answer, isFinished)).toStrictEqual(expected),
);

it("reads an answer without a hint unchanged, and a malformed one as the start", () => {
  expect(readAnswer({ moves: [], stones: [6] })).toStrictEqual({ moves: [], stones: [6] });
  for (const answer of [undefined, 7, { moves: "1" }]) expect(readAnswer(answer)).toStrictEqual(START);
});
