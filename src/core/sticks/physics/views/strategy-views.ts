import type { Algorithm, StepContext } from "../../../contracts/algorithm.ts";
import { createTablePanel, type TablePanel } from "../../../contracts/panel.ts";
import type { StepView } from "../../../contracts/view.ts";
import { EMPTY_TEXT, formatCount, formatNumber, joinSentences, type Text, t } from "../../../text/text.ts";
import { formatPoints, formatStickNames, LABELS, TABLE_CLEARED } from "../../messages.ts";
import { getStickValue } from "../../pile.ts";
import { formatStickOrder, NEXT_PULL_PROMPT, PULL_DECISION } from "../../views/pull-views.ts";
import { pullGreedily, type StickSelector, type StrategySteps } from "../algorithms/pull-loop.ts";
import { listCandidates } from "../algorithms/steady/solve.ts";
import { getRemainingSticks, type Pose, TOLERANCE_MM } from "../model.ts";
import { computeInDegrees, findPins } from "../pins.ts";
import { describePull, formatMillimetres, getPoseRenderState, getPullCounters, getPullRenderState } from "../rules.ts";
import type { PhysicsRenderState, PhysicsScene, PullRecord, SimulationResult } from "../scene.ts";
import { createPullRecord } from "../simulate-scenario.ts";

// The visualization shared by the greedy physics algorithms, which differ only in their `PullStrategy`.

export interface StrategyAnswer {
  pulled: number[];
  faults: number[];
  score: number;
  pullRecords: PullRecord[];
}

export type StrategyContext = StepContext<PhysicsScene, StrategyAnswer, never, StrategySteps>;
export type StrategyAlgorithm = Algorithm<PhysicsScene, PhysicsRenderState, StrategyAnswer, StrategySteps, never>;
type Trial = StrategySteps["trial"];
type PendingTrial = Pick<Trial, "stick" | "inDegree">;

const createAnswer = (pullRecords: readonly PullRecord[], values?: readonly number[]): StrategyAnswer => ({
  pulled: pullRecords.map(({ stick }) => stick),
  faults: pullRecords.filter(({ isFault }) => isFault).map(({ stick }) => stick),
  pullRecords: [...pullRecords],
  score: pullRecords.reduce((sum, { stick, isFault }) => sum + (isFault ? 0 : getStickValue(stick, values)), 0),
});

const getSimulationResult = ({ simulation }: PhysicsScene): SimulationResult => simulation as SimulationResult;

function countPulls({ replay }: StrategyContext): number {
  let count = 0;
  for (
    let step = replay.findNextStep("pull");
    step > 0 && step <= replay.cursor;
    step = replay.findNextStep("pull", step)
  )
    count++;
  return count;
}

const getCurrentPose = (context: StrategyContext): Pose =>
  context.answer.pullRecords[countPulls(context) - 1]?.poseAfter ?? getSimulationResult(context.scene).snapshot.pose;

/** The consecutive trials that end at `lastStep`, in chronological order. */
function collectTrials({ replay }: StrategyContext, lastStep: number): Trial[] {
  const trials: Trial[] = [];
  for (let step = lastStep; ; step--) {
    const trial = replay.getFields("trial", step);
    if (!trial) return trials.reverse();
    trials.push(trial);
  }
}

/** The candidates of the next pull after the first `triedCount`. A partial trace may not have their trials yet. */
function listPendingTrials(context: StrategyContext, triedCount: number): PendingTrial[] {
  if (context.replay.length === 0) return [];
  const pose = getCurrentPose(context);
  const inDegrees = computeInDegrees(pose);
  return listCandidates(pose, inDegrees)
    .slice(triedCount)
    .map((stick) => ({ stick, inDegree: inDegrees[stick] }));
}

const formatDisturbance = ({ disturbance, isLowerBound }: Trial): string =>
  `${isLowerBound ? "≥ " : ""}${formatMillimetres(disturbance)}`;

/** `trials` are complete, and `currentStick` is one of them; `pendingTrials` have not been tried yet. */
function createTrialsPanel(trials: Trial[], currentStick?: number, pendingTrials: PendingTrial[] = []): TablePanel {
  const rows = [...trials, ...pendingTrials].map((trial, index) => ({
    item: [trial.stick],
    tone: trial.stick === currentStick ? ("focus" as const) : undefined,
    cells: [
      { stick: trial.stick },
      trial.inDegree ? t(`${trial.inDegree} on top`, `被 ${trial.inDegree} 根压着`) : LABELS.free,
      ...(index < trials.length
        ? [
            formatDisturbance(trials[index]),
            trials[index].disturbance > TOLERANCE_MM ? t("fault", "犯规") : t("safe", "安全"),
          ]
        : ["?", ""]),
    ],
  }));
  const columns = [LABELS.stick, t("Geometry", "几何规则"), t("Others move", "别的棍移动"), t("Physics", "物理结果")];
  return createTablePanel(t("Trial pulls", "试抽结果"), columns, rows);
}

/** Lists the sticks of `pose` by in-degree, after `pulledStick` if the step pulled one. */
function createInDegreePanel(pose: Pose, pulledStick?: number): TablePanel {
  const inDegrees = computeInDegrees(pose);
  const sticks = getRemainingSticks(pose).sort((a, b) => inDegrees[a] - inDegrees[b]);
  const rows = (pulledStick === undefined ? sticks : [pulledStick, ...sticks]).map((stick) => ({
    item: [stick],
    tone: stick === pulledStick ? ("focus" as const) : undefined,
    cells: [{ stick }, stick === pulledStick ? LABELS.pulled : inDegrees[stick] || LABELS.free],
  }));
  const columns = [LABELS.stick, t("Sticks over it", "被压数")];
  return createTablePanel(t("Seen from above", "俯视"), columns, rows);
}

function describeTrial(context: StrategyContext, trial: Trial): StepView<PhysicsRenderState> {
  const { stick, disturbance, inDegree } = trial;
  const trials = collectTrials(context, context.replay.cursor);
  const badges = new Map(trials.map((other) => [other.stick, formatDisturbance(other)]));
  const isSafe = disturbance <= TOLERANCE_MM;
  return {
    narration: joinSentences(
      t(
        `A trial lift of **stick ${stick}** moves another by **${formatDisturbance(trial)}**.`,
        `试抽 **${stick} 号棍**，别的棍移动了 **${formatDisturbance(trial)}**。`,
      ),
      inDegree === 0 && !isSafe && t("Geometry calls it free, yet it would fault.", "按几何规则它可抽，实际却会犯规。"),
      inDegree > 0 && isSafe && t("Geometry calls it pinned, yet it is safe.", "按几何规则它被压着，实际却是安全的。"),
    ),
    renderState: { focus: [stick], getBadge: (otherStick) => badges.get(otherStick) },
    panels: [createTrialsPanel(trials, stick, listPendingTrials(context, trials.length))],
  };
}

interface PullStrategy {
  selectStick: StickSelector;
  /** All lines in display order, including those that the shared views highlight. */
  pseudocode: Record<string, Text> & { loop: Text; trial?: Text; pull: Text };
  explainChoice(fields: StrategySteps["pull"]): Text;
}

export const createStrategyAlgorithm = ({
  selectStick,
  pseudocode,
  explainChoice,
}: PullStrategy): Omit<StrategyAlgorithm, "description" | "stepButtonLabel"> => ({
  pseudocode,
  solve(scene, trace, onPartialAnswer) {
    const { play, board } = scene.scenario;
    const pullRecords: PullRecord[] = [];
    let { snapshot } = getSimulationResult(scene);
    pullGreedily(snapshot, selectStick, {
      maxPulls: play.pulls,
      trace: trace && {
        reportProgress: (fraction) => trace.reportProgress(fraction),
        step(kind, fields) {
          trace.step(kind, fields);
          onPartialAnswer?.(createAnswer(pullRecords, board.values));
        },
      },
      shouldRecord: trace !== undefined,
      onPull(stick, pull) {
        pullRecords.push(createPullRecord(stick, snapshot, pull));
        snapshot = pull.snapshot;
      },
    });
    return createAnswer(pullRecords, board.values);
  },
  serializeAnswer: ({ pullRecords, ...answer }) => ({
    ...answer,
    disturbances: pullRecords.map(({ disturbance }) => disturbance),
  }),
  summarizeAnswer: ({ pulled, faults, score }) =>
    t(
      `Pulls ${formatStickOrder(pulled, 12) || "nothing"} for ${formatPoints(score).en}, with ${formatCount(faults.length, "fault")}.`,
      `依次抽 ${formatStickOrder(pulled, 12) || "无"}，得 ${formatPoints(score).zh}，犯规 ${formatNumber(faults.length)} 次。`,
    ),

  getBaseLayer(context) {
    const { scene, answer, replay } = context;
    const pose = getCurrentPose(context);
    return {
      renderState: { ...getPoseRenderState(pose), ...(replay.cursor > 0 && { clip: undefined }) },
      panels: [
        pseudocode.trial && replay.cursor === 0
          ? createTrialsPanel([], undefined, listPendingTrials(context, 0))
          : createInDegreePanel(pose, replay.getFields("pull", replay.cursor)?.stick),
      ],
      counters: getPullCounters(scene.scenario, [
        ...getSimulationResult(scene).pulls,
        ...answer.pullRecords.slice(0, countPulls(context)),
      ]),
    };
  },
  describeStart: () => ({
    line: pseudocode.loop,
    narration: t(
      `Pick a stick to **lift** it there, or drag it to **slide** it out. Move another by more than ${formatMillimetres(TOLERANCE_MM)} and you fault.`,
      `点一根棍，从那里把它**提起**；或者拖动，把它**滑出**。别的棍移动超过 ${formatMillimetres(TOLERANCE_MM)} 就算犯规。`,
    ),
  }),

  steps: {
    trial: (context, trial) => ({ ...describeTrial(context, trial), line: pseudocode.trial }),
    pull(context, fields) {
      const pullRecord = context.answer.pullRecords[countPulls(context) - 1];
      const trials = collectTrials(context, context.replay.cursor - 1);
      return {
        line: pseudocode.pull,
        narration: joinSentences(explainChoice(fields), describePull(context.scene.scenario, pullRecord)),
        renderState: getPullRenderState(pullRecord),
        panels: trials.length > 0 ? [createTrialsPanel(trials, fields.stick)] : undefined,
      };
    },
  },
  describeEnd: (context) => ({
    narration:
      getRemainingSticks(getCurrentPose(context)).length === 0
        ? TABLE_CLEARED
        : t("No pulls are left.", "抽棍次数已用完。"),
  }),

  explainItem(context, [stick]) {
    const pinningSticks = findPins(getCurrentPose(context)).flatMap((pin) => (pin.under === stick ? pin.over : []));
    const trials = collectTrials(context, context.replay.cursor);
    const index = trials.findIndex((trial) => trial.stick === stick);
    const disturbanceText = index >= 0 && formatDisturbance(trials[index]);
    return {
      narration: joinSentences(
        pinningSticks.length > 0
          ? t(
              `**Stick ${stick}** lies under ${formatStickNames(pinningSticks).en}.`,
              `**${stick} 号棍**被 ${formatStickNames(pinningSticks).zh}压着。`,
            )
          : t(
              `Nothing lies over **stick ${stick}**, though it may still be holding others in balance.`,
              `没有棍压着 **${stick} 号棍**，但别的棍也许正靠它保持平衡。`,
            ),
        disturbanceText !== false &&
          t(`Its trial moved another by ${disturbanceText}.`, `试抽时别的棍移动了 ${disturbanceText}。`),
      ),
      step: index < 0 ? 0 : context.replay.cursor - trials.length + 1 + index,
      renderState: { focus: pinningSticks },
    };
  },

  questions: {
    pull(context, { stick, inDegree }) {
      if (context.replay.getKind(context.replay.cursor) === "trial") return undefined;
      const hasSameInDegree = (guess: number): boolean => computeInDegrees(getCurrentPose(context))[guess] === inDegree;
      return {
        prompt: NEXT_PULL_PROMPT,
        panels: [],
        renderState: { isFree: undefined },
        evaluateGuess: (guess) => ({
          isCorrect: hasSameInDegree(guess),
          explanation:
            guess === stick
              ? EMPTY_TEXT
              : hasSameInDegree(guess)
                ? t(`Stick ${guess} is just as good.`, `${guess} 号棍同样可以。`)
                : t(`More sticks lie over stick ${guess}.`, `${guess} 号棍的被压数更大。`),
        }),
      };
    },
    trial: (_, { stick, disturbance }) => ({
      prompt: t(`Would lifting **stick ${stick}** be safe?`, `提起 **${stick} 号棍**安全吗？`),
      renderState: { focus: [stick], bad: [] },
      choices: [t("Safe", "安全"), t("A fault", "会犯规")],
      evaluateGuess: (guess) => ({ isCorrect: (guess === 1) === disturbance > TOLERANCE_MM, explanation: EMPTY_TEXT }),
    }),
  },

  decision: {
    ...PULL_DECISION,
    getMoves: (context) => context.answer.pulled.slice(0, countPulls(context)),
  },
});
