import type { RawScenario } from "../scenario/schema.ts";

/** What the learner has on screen. */
export interface Observation {
  /** As in a link or a file, without defaults. */
  keys: RawScenario;
  /** The fields of the first run's answer. */
  answer: Record<string, unknown>;
  step: number;
  isAtEnd: boolean;
  isInsideStep: boolean;
  hasPassedStep(kind: string): boolean;
  guessCount: number;
  /** Of a game that was played to its end by hand: the winner, or 1 if it has one player. */
  winner?: number;
  dialog?: string;
}

/** One part of a task. It is reached when everything that it names holds at once. */
export interface Checkpoint {
  keys?: RawScenario;
  /** One of these keys differs from the page's scenario. */
  changedKeys?: string[];
  answer?: Record<string, unknown>;
  /** This field of the answer is above 0. */
  positiveField?: string;
  minStep?: number;
  isAtEnd?: true;
  isInsideStep?: true;
  passedStep?: string;
  minGuessCount?: number;
  winner?: number;
  dialog?: string;
}

/** The goal of a lesson: things to do in Explore, in order. */
export interface TaskGoal {
  kind: "task";
  checkpoints: Checkpoint[];
}

const hasEntries = (record: Record<string, unknown>, entries: Record<string, unknown> = {}): boolean =>
  Object.entries(entries).every(([key, value]) => record[key] === value);

export function isCheckpointReached(checkpoint: Checkpoint, seen: Observation, pageKeys: RawScenario): boolean {
  const { changedKeys, positiveField, passedStep, minStep = 0, minGuessCount = 0 } = checkpoint;
  const flags = ["isAtEnd", "isInsideStep", "winner", "dialog"] as const;
  return (
    hasEntries(seen.keys, checkpoint.keys) &&
    hasEntries(seen.answer, checkpoint.answer) &&
    (changedKeys?.some((key) => String(seen.keys[key]) !== String(pageKeys[key])) ?? true) &&
    (positiveField === undefined || Number(seen.answer[positiveField]) > 0) &&
    (passedStep === undefined || seen.hasPassedStep(passedStep)) &&
    seen.step >= minStep &&
    seen.guessCount >= minGuessCount &&
    flags.every((flag) => checkpoint[flag] === undefined || checkpoint[flag] === seen[flag])
  );
}
