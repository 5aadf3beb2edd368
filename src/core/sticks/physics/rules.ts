import type { Counter } from "../../contracts/panel.ts";
import type { Rules, TurnState } from "../../contracts/rules.ts";
import type { StepView } from "../../contracts/view.ts";
import { describeSuggestion } from "../../text/hints.ts";
import { describeTurnState, formatPlayerName, getPlayerScores, rankByScore } from "../../text/players.ts";
import { formatNumber, joinSentences, type Text, t } from "../../text/text.ts";
import { formatPoints, formatStickName, formatStickNames, LABELS, PULLS_USED_UP, TABLE_CLEARED } from "../messages.ts";
import { getStickValue } from "../pile.ts";
import { applyPulls, getPullLimitCounters, getRemainingPulls, mapSticks, rewindPulls } from "../play.ts";
import type { SticksScenario } from "../scenario.ts";
import { loadEngine } from "./engine.ts";
import { getRemainingSticks, getStickCount, isStickRemoved, type Pose, TOLERANCE_MM } from "./model.ts";
import { computeInDegrees } from "./pins.ts";
import { buildPhysicsScene, type PhysicsRenderState, type PhysicsScene, type PullRecord } from "./scene.ts";

export const formatMillimetres = (mm: number): string => `${formatNumber(mm)} mm`;

export function getPoseRenderState(pose: Pose): PhysicsRenderState {
  const inDegrees = computeInDegrees(pose);
  const isRemoved = Uint8Array.from({ length: getStickCount(pose) }, (_, stick) => Number(isStickRemoved(pose, stick)));
  return { pose, isRemoved, isFree: (stick) => inDegrees[stick] === 0 };
}

/** The sticks displaced by more than `TOLERANCE_MM`, in descending order of displacement. */
const getDisturbedSticks = ({ displacements }: PullRecord): number[] =>
  Array.from(displacements.keys())
    .filter((stick) => displacements[stick] > TOLERANCE_MM)
    .sort((a, b) => displacements[b] - displacements[a]);

/** More displacement labels would obscure the pile; the other displaced sticks are only outlined. */
const MAX_DISPLACEMENT_LABELS = 6;

export function getPullRenderState(pull: PullRecord): Partial<PhysicsRenderState> {
  const disturbedSticks = getDisturbedSticks(pull);
  return {
    clip: pull.clip,
    grippedStick: pull.stick,
    poseBefore: pull.poseBefore,
    bad: disturbedSticks,
    getBadge: (stick) =>
      disturbedSticks.slice(0, MAX_DISPLACEMENT_LABELS).includes(stick)
        ? formatMillimetres(pull.displacements[stick])
        : undefined,
  };
}

export function describePull({ board: { values } }: SticksScenario, pull: PullRecord): Text {
  const [disturbance, tolerance] = [pull.disturbance, TOLERANCE_MM].map(formatMillimetres);
  if (!pull.isFault) {
    const points = formatPoints(getStickValue(pull.stick, values));
    if (pull.disturbance === 0)
      return t(`Nothing else moved, so it scores ${points.en}.`, `别的棍纹丝不动，得 ${points.zh}。`);
    return t(
      `Nothing else moved more than ${disturbance}, so it scores ${points.en}.`,
      `别的棍最多只动了 ${disturbance}，得 ${points.zh}。`,
    );
  }
  const disturbedSticks = getDisturbedSticks(pull);
  const stickNames =
    disturbedSticks.length <= MAX_DISPLACEMENT_LABELS
      ? formatStickNames(disturbedSticks)
      : t(`${disturbedSticks.length} sticks`, `${disturbedSticks.length} 根棍`);
  return t(
    `**Fault**: ${stickNames.en} moved up to ${disturbance}, past the ${tolerance} allowed.`,
    `**犯规**：${stickNames.zh}被碰动，最大位移 ${disturbance}，超过了允许的 ${tolerance}。`,
  );
}

/** The turn passes on a fault. `playerByMove` holds the 0-based player of each pull, followed by the next player. */
function computeScores(
  { board: { values }, rules: { turns } }: SticksScenario,
  pulls: readonly PullRecord[],
): { scores: number[]; playerByMove: number[] } {
  const scores = [0, 0];
  const playerByMove = [0];
  pulls.forEach(({ stick, isFault }, index) => {
    if (!isFault) scores[playerByMove[index]] += getStickValue(stick, values);
    playerByMove.push(isFault && turns ? 1 - playerByMove[index] : playerByMove[index]);
  });
  return { scores, playerByMove };
}

export function getPullCounters(scenario: SticksScenario, pulls: readonly PullRecord[]): Counter[] {
  const { scores } = computeScores(scenario, pulls);
  return [
    [(scenario.board.count ?? 0) - pulls.length, LABELS.left],
    [pulls.filter(({ isFault }) => isFault).length, t("faults", "犯规")],
    ...(scenario.rules.turns ? getPlayerScores(scores).toReversed() : [[scores[0], LABELS.score] as Counter]),
  ];
}

const isCleared = ({ simulation }: PhysicsScene): boolean =>
  simulation !== undefined && getRemainingSticks(simulation.snapshot.pose).length === 0;

const isGameOver = (scene: PhysicsScene): boolean => isCleared(scene) || getRemainingPulls(scene.scenario) === 0;

/** Undefined until the simulation has determined the faults. */
function getTurnState(scene: PhysicsScene): TurnState | undefined {
  const { scenario, simulation } = scene;
  if (!simulation || !scenario.rules.turns) return undefined;
  const { scores, playerByMove } = computeScores(scenario, simulation.pulls);
  return isGameOver(scene)
    ? { standings: rankByScore(scores) }
    : { currentPlayer: 1 + playerByMove[simulation.pulls.length] };
}

function describeLastMove(scene: PhysicsScene): StepView<PhysicsRenderState> {
  const { scenario, simulation } = scene;
  const pull = simulation?.pulls.at(-1);
  if (!simulation || !pull) return { narration: t("Pulling…", "正在抽…") };
  const { playerByMove } = computeScores(scenario, simulation.pulls);
  const playerName = scenario.rules.turns
    ? formatPlayerName(playerByMove[simulation.pulls.length - 1] + 1)
    : t("You", "你");
  const isSlide = scenario.play.grips.some(
    ([moveIndex, , dx, dy]) => moveIndex === simulation.pulls.length - 1 && (dx !== 0 || dy !== 0),
  );
  const turnState = getTurnState(scene);
  const narration = joinSentences(
    t(
      `${playerName.en} ${isSlide ? "slid out" : "lifted"} **stick ${pull.stick}**.`,
      `${playerName.zh}${isSlide ? "滑出" : "提起"}了 **${pull.stick} 号棍**。`,
    ),
    describePull(scenario, pull),
    isCleared(scene) ? !turnState && TABLE_CLEARED : isGameOver(scene) && PULLS_USED_UP,
    turnState && describeTurnState(turnState),
  );
  return { narration, renderState: getPullRenderState(pull) };
}

export const rules: Rules<SticksScenario, PhysicsScene, PhysicsRenderState> = {
  buildScene: buildPhysicsScene,
  async prepareSimulation(scenario, cachedResult) {
    const [{ simulateScenario }] = await Promise.all([import("./simulate-scenario.ts"), loadEngine()]);
    return cachedResult ?? simulateScenario(scenario);
  },

  applyMoves({ scenario }, moves, grip) {
    const play = applyPulls(scenario, moves);
    return grip ? { ...play, grips: [...play.grips, [play.moves.length - 1, ...grip]] } : play;
  },
  rewindMoves: rewindPulls,
  mapItems: mapSticks,

  getBaseLayer({ scenario, simulation, isRemoved }) {
    if (!simulation) return { renderState: { isRemoved } };
    return {
      renderState: { ...getPoseRenderState(simulation.snapshot.pose), clip: simulation.tossClip },
      counters: getPullCounters(scenario, simulation.pulls),
    };
  },

  getScoreboard: ({ scenario, simulation }) =>
    simulation ? [...getPullCounters(scenario, simulation.pulls).toReversed(), ...getPullLimitCounters(scenario)] : [],
  describeLastMove,
  describeHint: (_, stick) => ({
    narration: describeSuggestion(formatStickName(stick)),
    renderState: { focus: [stick] },
  }),
  formatItemName: (_, stick) => formatStickName(stick),
  isGameOver,
  getTurnState,

  // The simulation is deterministic, so equal inputs give equal faults.
  listOutcomes: ({ scenario: { board, rules, play } }) =>
    play.moves.map((stick) =>
      [board.seed, board.count, rules.friction, rules.stiffness, getStickValue(stick, board.values)].join(),
    ),
};
