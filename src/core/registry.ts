import type { Algorithm } from "./contracts/algorithm.ts";
import type { AlgorithmEntry, BoardDefinition } from "./contracts/board.ts";
import type { Rules, Variant } from "./contracts/rules.ts";
import type { View } from "./contracts/view.ts";
import { ValidationError } from "./errors.ts";
import { COURT_BOARD } from "./hopscotch/board.ts";
import type { CourtRenderState } from "./hopscotch/render-state.ts";
import type { CourtScene } from "./hopscotch/scene.ts";
import type { Scenario } from "./scenario/schema.ts";
import { PILE_BOARD } from "./sticks/board.ts";
import { PHYSICS_BOARD } from "./sticks/physics/board.ts";
import type { PhysicsRenderState, PhysicsScene } from "./sticks/physics/scene.ts";
import type { PileRenderState } from "./sticks/render-state.ts";
import type { PileScene } from "./sticks/scene.ts";
import { formatValue } from "./text/text.ts";
import { expandLazyLists } from "./util/lazy-list.ts";

// The types of the three boards are erased here and nowhere else. A scenario selects its board, so the scene,
// rules and algorithms obtained from one scenario always fit together.

export type Scene = PileScene | PhysicsScene | CourtScene;
export type RenderState = PileRenderState | PhysicsRenderState | CourtRenderState;
export type AnyAlgorithm = Algorithm<Scene, RenderState, unknown>;
export type AnyView = View<Scene, RenderState>;
type AnyRules = Rules<Scenario, Scene, RenderState>;
type AnyBoardDefinition = BoardDefinition<Scenario, Scene, RenderState>;

export function getBoardDefinition(scenario: Scenario): AnyBoardDefinition {
  if (scenario.game === "hopscotch") return COURT_BOARD as AnyBoardDefinition;
  return (scenario.rules.rule === "physics" ? PHYSICS_BOARD : PILE_BOARD) as AnyBoardDefinition;
}

const loadedRules = new Map<AnyBoardDefinition, AnyRules>();

/** Must resolve before `getRules` or `buildScene` is called for the board of `scenario`. */
export async function loadRules(scenario: Scenario): Promise<void> {
  const definition = getBoardDefinition(scenario);
  if (!loadedRules.has(definition)) loadedRules.set(definition, (await definition.loadRules()).rules);
}

export const getRules = (scenario: Scenario): AnyRules => loadedRules.get(getBoardDefinition(scenario)) as AnyRules;

export function getAlgorithmEntry(
  scenario: Scenario,
  id: string = scenario.solver.algo,
): AlgorithmEntry<Scene, RenderState> {
  const { algorithms } = getBoardDefinition(scenario);
  if (Object.hasOwn(algorithms, id)) return algorithms[id];
  const knownIds = Object.keys(algorithms);
  throw new ValidationError(
    `There is no algorithm ${formatValue(id)} for this game. Choose from ${knownIds.join(", ")}.`,
    `本游戏没有算法 ${formatValue(id)}。可选：${knownIds.join("、")}。`,
  );
}

/** A link has no key for the variant: it is that of `algo`. The algorithm in `vs` only watches the same game. */
export const deriveVariant = (scenario: Scenario): Variant => getAlgorithmEntry(scenario).variant ?? "solo";

export function getDefaultComparison(scenario: Scenario): string {
  const { algorithms } = getBoardDefinition(scenario);
  const hasBackwardJumps = scenario.game === "hopscotch" && scenario.rules.backward;
  const candidates = [...(getAlgorithmEntry(scenario).comparisonIds ?? []), ...Object.keys(algorithms)];
  const isComparable = (id: string): boolean =>
    id !== scenario.solver.algo && !(hasBackwardJumps && algorithms[id].isForwardOnly);
  return candidates.find(isComparable) as string;
}

export async function loadAlgorithm(scenario: Scenario): Promise<AnyAlgorithm> {
  const [{ algorithm }] = await Promise.all([getAlgorithmEntry(scenario).load(), loadRules(scenario)]);
  return algorithm as AnyAlgorithm;
}

/** The same board, rules and play, solved by `algo`. */
export const withAlgorithm = <S extends Scenario>(scenario: S, algo: string, vs?: string): S => ({
  ...scenario,
  solver: { ...scenario.solver, algo, vs },
});

/** One scenario per run, so two in Compare. */
export function getComparedScenarios(scenario: Scenario): Scenario[] {
  const { algo, vs } = scenario.solver;
  return vs === undefined ? [scenario] : [scenario, withAlgorithm(scenario, vs, algo)];
}

/** Throws a `ValidationError` if the keys of `scenario` are inconsistent. */
export const buildScene = (scenario: Scenario): Scene =>
  getRules(scenario).buildScene(scenario, getAlgorithmEntry(scenario));

/** Loads the rules of `scenario`, and returns it if every run's scene can be built. */
export async function validateScenario(scenario: Scenario): Promise<Scenario> {
  await loadRules(scenario);
  getComparedScenarios(scenario).forEach(buildScene);
  return scenario;
}

export const withSimulation = (scene: Scene, simulation: unknown): Scene =>
  simulation ? ({ ...scene, simulation } as Scene) : scene;

/** Builds a scene that is ready to be solved, simulating it unless `cachedSimulation` is given. */
export async function prepareScene(scenario: Scenario, cachedSimulation?: unknown): Promise<Scene> {
  await loadRules(scenario);
  return withSimulation(buildScene(scenario), await getRules(scenario).prepareSimulation?.(scenario, cachedSimulation));
}

/** Returns the answer in the form that the command line prints, except that a property may be a `LazyList`. */
export async function solveScenarioLazily(scenario: Scenario): Promise<object> {
  const [algorithm, scene] = [await loadAlgorithm(scenario), await prepareScene(scenario)];
  const answer = algorithm.solve(scene);
  return algorithm.serializeAnswer?.(answer, scene) ?? (answer as object);
}

/** Returns the answer in the form that the command line prints. */
export const solveScenario = async (scenario: Scenario): Promise<object> =>
  expandLazyLists(await solveScenarioLazily(scenario));
