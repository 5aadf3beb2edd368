import type { StepContext, Substep } from "../contracts/algorithm.ts";
import type { OptionHints } from "../contracts/option.ts";
import type { Counter, Item } from "../contracts/panel.ts";
import type { Explanation, Question, StepView, ViewLayer } from "../contracts/view.ts";
import { type AnyAlgorithm, type AnyView, getRules, type RenderState, type Scene } from "../registry.ts";
import { describeStandings } from "../text/players.ts";
import { EMPTY_TEXT, formatNumber, joinSentences, type Text, t } from "../text/text.ts";
import { Replay } from "./replay.ts";
import type { Run } from "./run.ts";
import { TRUNCATED } from "./trace.ts";

/** Later layers override the properties that they define; `renderState` is merged shallowly. */
export function mergeViewLayers(view: AnyView, ...layers: (ViewLayer<RenderState> | undefined)[]): AnyView {
  return layers.reduce<AnyView>(
    (merged, layer) => ({
      scene: merged.scene,
      scoreboard: merged.scoreboard,
      narration: merged.narration,
      line: merged.line,
      renderState: { ...merged.renderState, ...layer?.renderState } as RenderState,
      panels: layer?.panels ?? merged.panels,
      counters: layer?.counters ?? merged.counters,
    }),
    view,
  );
}

/** The view of the board after the user's moves, without algorithm layers. */
export function createBaseView(scene: Scene): AnyView {
  const { renderState, counters = [] } = getRules(scene.scenario).getBaseLayer(scene);
  return {
    scene,
    renderState,
    counters,
    scoreboard: getRules(scene.scenario).getScoreboard(scene),
    panels: [],
    narration: EMPTY_TEXT,
  };
}

const NO_LEGAL_MOVE = t(
  "No move is possible, so the game is over before it starts.",
  "无步可走，对局还没开始就结束了。",
);
export const SOLVING = t("Solving…", "正在求解…");
const GAME_OVER = t("The game is over.", "本局已结束。");

const describeTruncation = (stepCount: number): StepView<RenderState> => ({
  narration: t(
    `The timeline leaves out the next ${formatNumber(stepCount)} steps; the answer is complete all the same.`,
    `时间线省略了接下来的 ${formatNumber(stepCount)} 步，答案仍然是完整的。`,
  ),
});

/** Builds the views of a recorded run. Views reference the replay's tracks, so a seek invalidates them. */
export class TracePresenter {
  readonly scene: Scene;
  readonly algorithm: AnyAlgorithm;
  readonly replay: Replay;
  readonly summary: Text;
  readonly isPartial: boolean;
  /** For a finished game: how its result compares with the best. That needs a search, so it is set later. */
  gameSummary?: Text;
  readonly optionHints: OptionHints;
  private readonly context: StepContext<Scene, unknown, string>;
  private readonly ranking?: Text;
  private readonly baseView: AnyView;

  constructor(scene: Scene, algorithm: AnyAlgorithm, { answer, trace, isPartial = false }: Run) {
    this.scene = scene;
    this.algorithm = algorithm;
    this.replay = new Replay(trace);
    this.context = { scene, answer, replay: this.replay, tracks: this.replay.tracks };
    const { decision } = algorithm;
    const hasNoDecisionsLeft =
      scene.scenario.play.moves.length > 0 && decision?.kind !== undefined && !this.replay.findNextStep(decision.kind);
    this.isPartial = isPartial;
    if (isPartial) this.summary = SOLVING;
    else if (hasNoDecisionsLeft && getRules(scene.scenario).isGameOver(scene)) this.summary = GAME_OVER;
    else this.summary = algorithm.summarizeAnswer(answer, scene);
    this.optionHints = algorithm.getOptionHints?.(answer, scene) ?? {};
    const standings = getRules(scene.scenario).getTurnState(scene)?.standings;
    this.ranking = standings && describeStandings(standings);
    this.baseView = createBaseView(scene);
  }

  get answer(): unknown {
    return this.context.answer;
  }

  /** For a finished game: the ranks of the players, or else `gameSummary`. */
  get standing(): Text | undefined {
    return this.ranking ?? this.gameSummary;
  }

  getView(step: number): AnyView {
    const { algorithm, replay, scene, context } = this;
    replay.seek(step);
    const rules = getRules(scene.scenario);
    const showsManualMove = replay.cursor === 0 && scene.scenario.play.moves.length > 0;
    // If the user finished the game, `describeLastMove` already narrates the result.
    const showsEndView = replay.cursor === replay.length && !(showsManualMove && rules.isGameOver(scene));
    const stepView = showsManualMove ? rules.describeLastMove(scene) : this.describeStep();
    const endView = showsEndView ? (algorithm.describeEnd?.(context) ?? { narration: this.summary }) : undefined;
    const isEmptyTrace = replay.length === 0 && !showsManualMove;
    const view = mergeViewLayers(this.baseView, algorithm.getBaseLayer?.(context), stepView, endView);
    return {
      ...view,
      scoreboard: this.getScoreboard(view.counters),
      narration: joinSentences(
        !isEmptyTrace && stepView.narration,
        showsManualMove && this.gameSummary,
        endView?.narration,
      ),
      line:
        endView?.line ?? stepView.line ?? (showsManualMove ? Object.values(algorithm.pseudocode ?? {})[0] : undefined),
    };
  }

  /** Seeks to `step`, and lists the substeps of the step after it. */
  listSubsteps(step: number): Substep<RenderState>[] {
    const { algorithm, replay, context } = this;
    replay.seek(step);
    if (replay.cursor === replay.length) return [];
    const { kind, fields } = replay.getStep(replay.cursor + 1);
    return algorithm.substeps?.[kind]?.(context, fields, replay.listNextWrites()) ?? [];
  }

  /** `substep` must be an element of `listSubsteps(step)`. */
  getSubstepView(step: number, substep: Substep<RenderState>): AnyView {
    this.replay.seek(step, substep.writeCount);
    const baseView = mergeViewLayers(this.baseView, this.algorithm.getBaseLayer?.(this.context));
    const { narration, line, ...layer } = substep.getView(baseView.panels);
    const view = mergeViewLayers(baseView, layer);
    return { ...view, scoreboard: this.getScoreboard(view.counters), narration, line };
  }

  /** Once the run has made a move, only its counters know the score; an entry without a counter is omitted. */
  private getScoreboard(counters: Counter[]): Counter[] {
    const { decision } = this.algorithm;
    const hasMoved = decision?.getMoves !== undefined && this.replay.findLatestStep(decision.kind) > 0;
    return this.baseView.scoreboard.flatMap((entry) => {
      const counter = counters.find(([, { en, zh }]) => en === entry[1].en && zh === entry[1].zh);
      return counter ? [counter] : hasMoved ? [] : [entry];
    });
  }

  private describeStep(): StepView<RenderState> {
    const { algorithm, replay, context } = this;
    if (replay.cursor === 0 && getRules(this.scene.scenario).getTurnState(this.scene)?.standings)
      return {
        ...algorithm.describeStart?.(context),
        narration: joinSentences(NO_LEGAL_MOVE, algorithm.describeEnd?.(context).narration),
      };
    if (replay.cursor === 0)
      return algorithm.describeStart?.(context) ?? { narration: algorithm.description ?? EMPTY_TEXT };
    const { kind, fields } = replay.getStep(replay.cursor);
    if (kind === TRUNCATED) return describeTruncation(fields.stepCount);
    return algorithm.steps?.[kind](context, fields) ?? { narration: EMPTY_TEXT };
  }

  explainItem(item: Item): Explanation<RenderState> | undefined {
    return this.algorithm.explainItem?.(this.context, item);
  }

  /** The question about the step after the cursor, if that step has one. */
  getQuestion(): Question<RenderState> | undefined {
    if (this.replay.cursor === this.replay.length) return undefined;
    const { kind, fields } = this.replay.getStep(this.replay.cursor + 1);
    return this.algorithm.questions?.[kind]?.(this.context, fields);
  }

  /** Seeks to the step before the next question. Returns false if there is none. */
  seekQuestion(): boolean {
    const { replay } = this;
    const kinds = Object.keys(this.algorithm.questions ?? {});
    for (let after = replay.cursor; ; after = replay.cursor + 1) {
      const nextStep = Math.min(...kinds.map((kind) => replay.findNextStep(kind, after) || Number.POSITIVE_INFINITY));
      if (nextStep > replay.length) return false;
      replay.seek(nextStep - 1);
      if (this.getQuestion()) return true;
    }
  }

  /** Describes the decision that `step` records. */
  describeDecision(step: number): Text | undefined {
    return this.algorithm.decision?.describeDecision(this.replay.getStep(step).fields, this.context);
  }

  /** The algorithm's own moves up to the cursor. */
  getMoves(): number[] {
    return this.algorithm.decision?.getMoves?.(this.context) ?? [];
  }
}
