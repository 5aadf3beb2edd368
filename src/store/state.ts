import type { StoreApi } from "zustand/vanilla";
import type { OptionHints } from "../core/contracts/option.ts";
import type { Item } from "../core/contracts/panel.ts";
import type { Question } from "../core/contracts/view.ts";
import type { TerrainKey } from "../core/hopscotch/court.ts";
import type { AnyAlgorithm, AnyView, RenderState } from "../core/registry.ts";
import { DEFAULT_SCENARIOS } from "../core/scenario/defaults.ts";
import { parseScenario, type Scenario } from "../core/scenario/schema.ts";
import type { Language, Text } from "../core/text/text.ts";
import type { TracePresenter } from "../core/trace/presenter.ts";
import type { Timeline } from "../core/trace/timeline.ts";
import type { Dependencies } from "./dependencies.ts";

export interface HistoryEntry {
  scenario: Scenario;
  /** The timeline cursor. `scenario.view.step` is only the value that the link had. */
  step: number;
  /** Changes when the board is replaced rather than edited; the camera then refits. */
  boardId: number;
  /** The scenarios that were left for other rules or the other game, oldest first. */
  savedGames: Scenario[];
}

/** Reports what the last change did to the game. */
export interface Notice {
  text: Text;
  /** After a saved game replaced the board: a new game on the board that was shown before. */
  alternative?: Scenario;
}

interface DocumentSlice extends HistoryEntry {
  past: HistoryEntry[];
  future: HistoryEntry[];
  /** Incremented by each new history entry, undo and redo. */
  revision: number;
  lastBoardId: number;
  /** The gesture that made the current history entry, and the scenario at its start. */
  gesture?: { token: object; scenario: Scenario };
  notice?: Notice;
  /** The options that the selection of an algorithm has preset, until the next move or edit. */
  presetKeys: string[];
  /** In an embed, the scenario as its author linked it. */
  embeddedScenario?: Scenario;
}

interface RunSlice {
  algorithms: AnyAlgorithm[];
  /** One per run, so two in Compare. Unless `hasCurrentRun`, they may belong to the previous scenario. */
  presenters: TracePresenter[];
  timeline?: Timeline;
  views: AnyView[];
  /** The `boardId` that `views` show. */
  viewBoardId: number;
  optionHints: OptionHints;
  /** The result of `prepareSimulation` for the current scenario, once it is available. */
  simulation?: unknown;
  isSolving: boolean;
  /** While `isSolving`: `presenters` hold the steps so far of the current scenario, and `step` may be past them. */
  isStreaming: boolean;
  progress?: number;
  /** Why there is no run. Setting it aborts the solver, and clearing it restarts the solver. */
  failure?: Text;
}

interface PlaybackSlice {
  /** The 1-based substep that is shown of the step after `step`; 0 if `step` itself is shown. */
  substep: number;
  /** The step at which the current sequence of "Step into" began. */
  stepIntoOrigin?: number;
  isPlaying: boolean;
  /** Start playback at the first decision as soon as the pending run arrives. */
  isAutoplayPending: boolean;
  speed: number;
  /** The `boardId` whose answer an edit has revealed. */
  revealedBoardId?: number;
  /** In Predict, the question about the next step. */
  question?: Question<RenderState>;
  isQuestionShown: boolean;
  /** The evaluation of the guess that led to the current step. */
  feedback?: { guess: number; isCorrect: boolean; explanation: Text };
}

export type Tool = "play" | "move" | "draw" | "weave" | "block" | "stone" | "terrain" | "why";

/** Replaces the step's narration until the next change. */
export interface StatusMessage {
  narration: Text;
  renderState?: Partial<RenderState>;
  /** A pinned stick that the user tried to pull. */
  rejectedStick?: number;
  /** A move that the user can make with one button. */
  offeredMove?: { label: Text; item: number; runIndex: number };
}

interface ManualPlaySlice {
  tool: Tool;
  /** What the Terrain tool paints. */
  terrainBrush: { key: TerrainKey; value: number };
  selectedStick?: number;
  /** The item under the pointer or the keyboard focus. */
  hovered?: { item: Item; runIndex: number };
  statusMessage?: StatusMessage;
}

export type Theme = "light" | "dark";
export type DialogName =
  "boards" | "import" | "gif" | "shortcuts" | "review" | "counterexample" | "courses" | "offline";

interface ShellSlice {
  preferredLang: Language;
  theme: Theme;
  errorMessage?: Text;
  dialog?: DialogName;
  /** What was pasted or dropped on the page, for the import dialog. */
  importSource?: string | File;
}

export type State = DocumentSlice & RunSlice & PlaybackSlice & ManualPlaySlice & ShellSlice;

/** The first parameter of every action and effect. */
export type StoreContext = StoreApi<State> & Dependencies;

/** Denotes the last step of a timeline whose length is not known yet. */
export const LAST_STEP = Number.MAX_SAFE_INTEGER;

/** During a drag, slow effects wait until the pointer has rested this long, as they would compete with painting. */
export const GESTURE_DEBOUNCE_MS = 120;

export const createInitialState = (): State => ({
  scenario: parseScenario(DEFAULT_SCENARIOS.sticks),
  step: 0,
  substep: 0,
  boardId: 0,
  past: [],
  future: [],
  revision: 0,
  lastBoardId: 0,
  presetKeys: [],
  savedGames: [],
  algorithms: [],
  presenters: [],
  views: [],
  viewBoardId: 0,
  optionHints: {},
  isSolving: true,
  isStreaming: false,
  isPlaying: false,
  isAutoplayPending: false,
  speed: 1,
  isQuestionShown: true,
  tool: "play",
  terrainBrush: { key: "heights", value: 3 },
  preferredLang: "en",
  theme: "light",
});
