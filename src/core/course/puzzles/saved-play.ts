import * as v from "valibot";
import type { Game } from "../../scenario/schema.ts";
import { PLAY_ANSWER_SCHEMA, type PlayAnswer } from "../play-goal.ts";
import { getProgressEntry, type Progress } from "../progress.ts";
import { PUZZLE_COURSES } from "./puzzles.ts";

// The `answer` of a puzzle's progress entry. This is a stored format.

const SAVED_PLAY_SCHEMA = v.strictObject({
  ...PLAY_ANSWER_SCHEMA.entries,
  /** Set if this game has had a hint, which caps its stars. */
  hint: v.optional(v.picklist(["playing", "finished"])),
});

export type SavedPlay = v.InferOutput<typeof SAVED_PLAY_SCHEMA>;

/** A missing or malformed answer stands for the start. */
export const readSavedPlay = (progress: Progress, game: Game, id: string): SavedPlay =>
  v.parse(
    v.fallback(SAVED_PLAY_SCHEMA, { moves: [] }),
    getProgressEntry(progress, PUZZLE_COURSES[game].id, id)?.answer,
  );

const isAtStart = ({ moves, stones }: PlayAnswer): boolean => moves.length === 0 && !stones;

/** The record of the position `answer`, which follows `saved`. Only a return to the start clears a hint. */
export function updateSavedPlay(saved: SavedPlay, answer: PlayAnswer, isFinished: boolean): SavedPlay {
  const isRestarted = isAtStart(answer) && (!isAtStart(saved) || saved.hint === "finished");
  // A finished puzzle reopens from its start.
  const position = isFinished ? { moves: [] } : answer;
  return saved.hint && !isRestarted ? { ...position, hint: isFinished ? "finished" : "playing" } : position;
}
