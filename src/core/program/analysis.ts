import type { Scene } from "../registry.ts";
import type { Replay } from "../trace/replay.ts";
import { type BoardArray, type BoardArrays, type BoardShape, findBoardArrays } from "./board-arrays.ts";
import type { BoardCase } from "./board-case.ts";
import { ProgramMemory } from "./memory.ts";
import type { ProgramTrace } from "./program-trace.ts";
import { listSubscripts, type Subscript } from "./subscripts.ts";
import { findFirstWrongEntry, type WrongEntry } from "./wrong-entry.ts";

/** A traced run of a program on one board. */
export interface ProgramRun {
  code: string;
  boardCase: BoardCase;
  recording: ProgramTrace;
  /** Whether the program ended normally, with another output than the expected one. */
  isWrong: boolean;
}

/** What the views of a run need to know of the whole run. */
export interface ProgramAnalysis extends ProgramRun, BoardArrays {
  memory: ProgramMemory;
  subscripts: Subscript[];
  /** The elements of `arrays` whose entries are not containers, and so can be drawn. */
  scalarArrays: BoardArray[];
  wrongEntry?: WrongEntry;
}

const getBoardShape = (scene: Scene): BoardShape =>
  scene.kind === "court"
    ? { rows: scene.court.rows, cols: scene.court.cols, isPile: false }
    : { rows: 1, cols: scene.isRemoved.length, isPile: true };

export function analyzeProgramRun(run: ProgramRun, scene: Scene, replay: Replay): ProgramAnalysis {
  const memory = new ProgramMemory(run.recording, replay);
  const subscripts = listSubscripts(run.code);
  replay.seek(replay.length);
  const { arrays, reference } = findBoardArrays(memory, getBoardShape(scene), subscripts, run.boardCase.tables);
  const scalarArrays = arrays.filter((array) => [0, 1].every((item) => !array.readValue(item)?.container));
  // A table that differs from ours is no fault if the output is right, or if it is still being filled.
  const isCompared = run.isWrong && !run.recording.isTruncated && reference !== undefined;
  const wrongEntry = isCompared ? findFirstWrongEntry(memory, arrays[0], reference, subscripts) : undefined;
  return { ...run, memory, subscripts, arrays, scalarArrays, reference, wrongEntry };
}
