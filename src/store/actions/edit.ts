import type { Edit } from "../../core/contracts/board.ts";
import type { OptionSpec } from "../../core/contracts/option.ts";
import type { CourtBoard } from "../../core/hopscotch/scenario.ts";
import type { CourtScene } from "../../core/hopscotch/scene.ts";
import { getAlgorithmEntry, type Scene } from "../../core/registry.ts";
import { applyEdit, rewindMoves } from "../../core/scenario/play.ts";
import { dropSupersededGames, type RuleChange, resolveRuleChange, saveGame } from "../../core/scenario/saved-games.ts";
import { hasDefaultValue, type RawScenario, type Scenario, withKeys, withSection } from "../../core/scenario/schema.ts";
import type { PileBoard } from "../../core/sticks/scenario.ts";
import type { PileScene } from "../../core/sticks/scene.ts";
import type { Text } from "../../core/text/text.ts";
import { NOTICE } from "../../i18n/notices.ts";
import { setBoardHandle } from "../board-handles.ts";
import type { State, StoreContext } from "../state.ts";
import { type Change, commitChange, type EditOptions } from "./commit.ts";
import { showError } from "./shell.ts";

// Each edit returns whether it was applied. A rejected edit shows its error and changes nothing.

type AnyEdit = Edit<Scenario["board"]>;

function reportTakenBack(scene: Scene, scenario: Scenario, describe: (moveCount: number) => Text): Change {
  const moveCount = scene.scenario.play.moves.length - scenario.play.moves.length;
  return { scenario, notice: moveCount > 0 ? { text: describe(moveCount) } : undefined };
}

/** Saves the current game, and starts or resumes that of `ruleChange`. */
function switchRules({ scenario: previous, savedGames }: State, { newGame, savedGame }: RuleChange): Change {
  const scenario = savedGame ?? newGame;
  const isOtherBoard = scenario.board !== newGame.board;
  const notice =
    scenario.play.moves.length > 0 || isOtherBoard
      ? { text: NOTICE.resumedGame(scenario.play.moves.length), alternative: isOtherBoard ? newGame : undefined }
      : { text: NOTICE.newGame(previous.play.moves.length) };
  return {
    scenario,
    notice,
    savedGames: saveGame(savedGames, previous, scenario),
    options: { step: 0, refitsCamera: scenario.board !== previous.board },
  };
}

/** An edit that selects other rules or another kind of board switches to another game. */
const commitEdit = (store: StoreContext, createEdit: (scene: Scene) => AnyEdit, options?: EditOptions): boolean =>
  commitChange(
    store,
    (scene) => {
      const state = store.getState();
      const edit = createEdit(scene);
      const ruleChange = resolveRuleChange(scene, edit, state.savedGames);
      if (ruleChange) return switchRules(state, ruleChange);
      const scenario = applyEdit(scene, edit);
      const isBoardEdit = scenario.board !== scene.scenario.board || scenario.rules !== scene.scenario.rules;
      return {
        ...reportTakenBack(scene, scenario, NOTICE.takenBackByEdit),
        savedGames: isBoardEdit ? dropSupersededGames(state.savedGames, scene.scenario) : state.savedGames,
      };
    },
    options,
  );

export const editPile = (
  store: StoreContext,
  createEdit: (scene: PileScene) => Edit<PileBoard>,
  options?: EditOptions,
): boolean => commitEdit(store, (scene) => (scene.kind === "pile" ? createEdit(scene) : {}), options);

/** Reveals the answer, so that the effect of the edit shows at once. */
export function editCourt(
  store: StoreContext,
  createEdit: (scene: CourtScene) => Edit<CourtBoard>,
  options?: EditOptions,
): boolean {
  const isApplied = commitEdit(store, (scene) => (scene.kind === "court" ? createEdit(scene) : {}), options);
  if (isApplied) store.setState(({ boardId }) => ({ revealedBoardId: boardId }));
  return isApplied;
}

export const editScenario = (store: StoreContext, edit: AnyEdit, options?: EditOptions): boolean =>
  commitEdit(store, () => edit, options);

/** Replaces the board with a random one of the same size, under the same rules. */
export async function startNewBoard(store: StoreContext): Promise<void> {
  try {
    const { createRandomBoard } = await import("../../core/scenario/new-board.ts");
    const isApplied = commitChange(
      store,
      (scene) => {
        const scenario = applyEdit(scene, createRandomBoard(scene, Math.random));
        // The record of the replaced board must stay.
        setBoardHandle(scenario, {});
        const savedGames = dropSupersededGames(store.getState().savedGames, scene.scenario);
        return { ...reportTakenBack(scene, scenario, NOTICE.replacedGame), savedGames };
      },
      { step: 0, refitsCamera: true },
    );
    if (isApplied && store.getState().scenario.game === "sticks") store.setState({ tool: "play" });
  } catch (error) {
    showError(store, error);
  }
}

/** Replaces the game that was just resumed with the notice's alternative. */
export function acceptNoticeAlternative(store: StoreContext): void {
  const { notice, scenario } = store.getState();
  if (!notice?.alternative) return;
  const alternative = withSection(notice.alternative, "view", scenario.view);
  commitChange(store, (scene) => reportTakenBack(scene, alternative, NOTICE.replacedGame), {
    step: 0,
    refitsCamera: true,
  });
}

export const dismissNotice = (store: StoreContext): void => store.setState({ notice: undefined });

export const setKeys = (store: StoreContext, keys: RawScenario, options?: EditOptions): boolean =>
  editScenario(store, { keys }, options);

/** `keys` come from a control of `option`. */
export function setOption(store: StoreContext, option: OptionSpec, keys: RawScenario, gesture?: object): void {
  const { scenario, step, timeline } = store.getState();
  // A run that has pulled its last stick leaves nothing to try the new value on, so it starts again.
  const restartsRun = option.restartsRun || (scenario.game === "sticks" && step === timeline?.length);
  if (option.section === "view") store.setState({ scenario: withKeys(scenario, keys) });
  else setKeys(store, keys, { gesture, step: restartsRun ? 0 : undefined });
}

export function selectAlgorithm(store: StoreContext, key: "algo" | "vs", id: string | undefined): void {
  const { scenario, presetKeys } = store.getState();
  const { preset = {}, variant, selectsPair, options = [] } = getAlgorithmEntry(scenario, id);
  // A preset that nothing has built on goes with the last algorithm that reads it.
  const otherId = scenario.solver[key === "algo" ? "vs" : "algo"];
  const readKeys = [...options, ...((otherId && getAlgorithmEntry(scenario, otherId).options) || [])];
  const keptKeys = presetKeys.filter((option) => readKeys.includes(option));
  const resetKeys = presetKeys.filter((option) => !keptKeys.includes(option)).map((option) => [option, undefined]);
  if (!setKeys(store, { [key]: id, ...Object.fromEntries(resetKeys) }, { step: 0 })) return;
  // A preset can be a limit, which must not be imposed on a game in progress.
  const { scenario: selected } = store.getState();
  const missingOptions = Object.entries(preset).filter(
    ([option]) => id !== undefined && selected.play.moves.length === 0 && hasDefaultValue(selected, option),
  );
  store.setState({
    scenario: withKeys(selected, Object.fromEntries(missingOptions)),
    presetKeys: [...keptKeys, ...missingOptions.map(([option]) => option)],
  });
  if (variant === "duel" || selectsPair) store.setState({ tool: "play" });
}

const commitRewind = (store: StoreContext, moveCount: number, keys: RawScenario): boolean =>
  commitChange(
    store,
    (scene) => reportTakenBack(scene, withKeys(rewindMoves(scene, moveCount), keys), NOTICE.takenBack),
    { step: 0 },
  );

/** Keeps the first `moveCount` manual moves. */
export const rewindGame = (store: StoreContext, moveCount: number): boolean => commitRewind(store, moveCount, {});

export const startOver = (store: StoreContext): boolean => rewindGame(store, 0);

/** Keeps the first `moveCount` manual moves, and has the algorithm `algo` play on from there. */
export function playBestMoves(store: StoreContext, moveCount: number, algo: string): void {
  if (commitRewind(store, moveCount, { algo, vs: undefined })) store.setState({ isAutoplayPending: true });
}
