import type { Text } from "../text/text.ts";
import type { Rules, Variant } from "./rules.ts";
import type { ViewLayer } from "./view.ts";

/** What is known about an algorithm before its module loads. */
export interface AlgorithmMetadata<OptionKey extends string = string> {
  title: Text;
  /** The rules that it solves. Defaults to "solo". */
  variant?: Variant;
  /** The options that it reads. Their controls appear while it is selected. */
  options?: readonly OptionKey[];
  /** Values assigned to options that have their default when it is selected from the menu. */
  preset?: Partial<Record<OptionKey, unknown>>;
  /** The algorithms to compare it with; the first that is valid for the scenario is the default. */
  comparisonIds?: readonly string[];
  /** The algorithm to offer, with its button label, when this one exceeds its limit. */
  alternative?: { id: string; label: Text };
  /** Whether it is the baseline or the exact algorithm of a counterexample search. */
  hasCounterexampleSearch?: boolean;
  /** Runs in near-linear time, so a small board is solved without a worker. */
  isNearLinear?: boolean;
  /** Whether picking a stick sets `pair` instead of pulling it. */
  selectsPair?: boolean;
  isForwardOnly?: boolean;
  /** Whether the controls of its options are folded away while they have their default values. */
  foldsOptions?: boolean;
}

/** The part of `Algorithm` that ties it to a board, without its own answer, step and track types. */
interface BoardAlgorithm<Scene, RenderState> {
  solve: (scene: Scene) => unknown;
  getBaseLayer?: (context: never) => ViewLayer<RenderState>;
}

export interface AlgorithmEntry<Scene, RenderState, OptionKey extends string = string>
  extends AlgorithmMetadata<OptionKey> {
  /** A dynamic import, so that a page loads only the algorithms that it shows. */
  load(): Promise<{ algorithm: BoardAlgorithm<Scene, RenderState> }>;
}

/** A kind of board, with its rules and its algorithms by id. */
export interface BoardDefinition<
  Scenario extends { play: unknown },
  Scene,
  RenderState,
  OptionKey extends string = string,
> {
  loadRules(): Promise<{ rules: Rules<Scenario, Scene, RenderState> }>;
  algorithms: Record<string, AlgorithmEntry<Scene, RenderState, OptionKey>>;
  /** Groups the algorithms for the picker. `methods` maps an algorithm id to the name of its method. */
  questions: { title: Text; methods: Record<string, Text> }[];
  /** The algorithm that evaluates manual moves when the selected one has no `moveEvaluator`. */
  getReferenceAlgorithm(scenario: Scenario): string;
}

export const NO_ITEM = -1;

/** A change to a scenario. `applyEdit` derives from it what happens to the manual moves. */
export interface Edit<Board> {
  board?: Board;
  /** Unvalidated values by scenario key; `undefined` restores a default. */
  keys?: Record<string, unknown>;
  /** If sticks or cells are renumbered: the new index of `item`, or `NO_ITEM` if it is gone. */
  mapItem?(item: number): number;
}

/** The `mapItem` of an edit that replaces every item. */
export const discardItem = (): number => NO_ITEM;
