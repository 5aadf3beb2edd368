import { Lightbulb, RotateCcw, Undo2 } from "lucide";
import { type ReactNode, useEffect, useEffectEvent, useMemo } from "react";
import { getPlayAnswer, type PlayAnswer, type PlayGoal } from "../../core/course/play-goal.ts";
import { describePlayGoal } from "../../core/course/play-goal-text.ts";
import { evaluatePlay, type PlayResult } from "../../core/course/play-judge.ts";
import type { Scenario } from "../../core/scenario/schema.ts";
import { joinSentences, type Text } from "../../core/text/text.ts";
import { mergeViewLayers } from "../../core/trace/presenter.ts";
import { BOARD } from "../../i18n/board.ts";
import { GOAL_BOARD } from "../../i18n/puzzles.ts";
import { TIMELINE, TOOLS } from "../../i18n/shell.ts";
import { actions, appStore, getState, useStore } from "../../store/app-store.ts";
import { bindActions } from "../../store/bind-actions.ts";
import { useTranslate, useView } from "../../store/hooks.ts";
import * as unboundGoalActions from "../../store/puzzles/goal-actions.ts";
import { isComputersTurn } from "../../store/selectors.ts";
import { BoardCanvas } from "../BoardCanvas.tsx";
import { Counters } from "../Counters.tsx";
import { Button } from "../controls/Button.tsx";
import { RichText } from "../controls/RichText.tsx";
import { FailureButton } from "../FailureButton.tsx";
import {
  describeGoalPosition,
  type GoalPosition,
  getGoalCounters,
  getGoalRenderState,
  isLocked,
  listCourtRules,
} from "./goal-view.ts";
import "./goal-board.css";

export const goalActions = appStore.connect((store) => bindActions(unboundGoalActions, store));

/** Sticks are the only thing on screen, so they and their labels are larger than in Explore. */
const STICK_SCALE = 1.3;

export interface GoalBoardProps {
  goal: PlayGoal;
  /** The result of `preparePlayScenario`. The store must hold it, or a position that play has reached from it. */
  start: Scenario;
  /** A line above the goal. */
  caption?: string;
  /** Precedes the rules until the first move. */
  introduction?: Text;
  /** Precede Undo and Start over. */
  buttons?: ReactNode;
  /** If given, there is a Hint button, and this is called when it has shown a hint. */
  onHint?(): void;
  /** Called for each position, the first included. */
  onChange?(answer: PlayAnswer, result: PlayResult): void;
  /** Replaces the status line and the buttons once the game is over. */
  renderResult?(result: PlayResult): ReactNode;
}

/** Undefined until the store has a view of its current board. */
function useGoalPosition(goal: PlayGoal, start: Scenario): GoalPosition | undefined {
  const view = useView(0);
  const isCurrent = useStore(({ boardId, viewBoardId }) => boardId === viewBoardId);
  const scene = isCurrent ? view?.scene : undefined;
  const result = useMemo(() => scene && evaluatePlay(goal, start, scene), [goal, start, scene]);
  return useMemo(() => view && result && { goal, start, view, result }, [goal, start, view, result]);
}

function useStatusText(position: GoalPosition | undefined, isAtStart: boolean, introduction?: Text): Text {
  const statusMessage = useStore((state) => state.statusMessage);
  const failure = useStore((state) => state.failure);
  const isSimulating = useStore((state) => state.isSolving);
  if (failure) return failure;
  if (!position || isSimulating) return GOAL_BOARD.simulating;
  // The store's messages name sticks by index, which this board does not show.
  if (statusMessage?.rejectedStick !== undefined)
    return position.goal.kind === "forced" ? GOAL_BOARD.pinnedWhileFree : GOAL_BOARD.pinned;
  if (statusMessage?.renderState && position.view.scene.kind !== "court") return GOAL_BOARD.hint;
  return statusMessage?.narration ?? joinSentences(isAtStart && introduction, describeGoalPosition(position));
}

/** A board that is played for a goal: it marks no free stick, shows no answer and cannot be edited. */
export function GoalBoard({
  goal,
  start,
  caption,
  introduction,
  buttons,
  onHint,
  onChange,
  renderResult,
}: GoalBoardProps): ReactNode {
  const translate = useTranslate();
  const position = useGoalPosition(goal, start);
  const view = useMemo(
    () => position && mergeViewLayers(position.view, { renderState: getGoalRenderState(position) }),
    [position],
  );
  const result = position?.result;
  const answer = view && getPlayAnswer(start, view.scene.scenario);
  const isAtStart = !answer?.moves.length && !answer?.stones;
  const statusText = useStatusText(position, isAtStart, introduction);
  const hasFailure = useStore((state) => state.failure !== undefined);
  const isWaiting = useStore((state) => state.isSolving || isComputersTurn(state));

  const reportChange = useEffectEvent((current: PlayResult) => answer && onChange?.(answer, current));
  useEffect(() => void (result && reportChange(result)), [result]);

  function handleActivate(item: number): boolean {
    if (goal.kind === "stone") goalActions.toggleStone(goal, start, item);
    else if (result?.isFinished || isComputersTurn(getState())) return true;
    else if (goal.kind === "forced" && view && isLocked(view.scene)) actions.playMove(item);
    else return false;
    return true;
  }

  async function handleHintClick(): Promise<void> {
    if (await goalActions.showPlayHint(goal, start)) onHint?.();
  }

  const isCourt = start.game === "hopscotch";
  return (
    <div className="goal-board">
      <section className={`board ${isCourt ? "court" : "pile"}`} aria-label={translate(BOARD.board)}>
        <div className="goal-header">
          <hgroup>
            {caption && <p>{caption}</p>}
            <h2>{translate(describePlayGoal(goal, start))}</h2>
          </hgroup>
          {position && <Counters className="goal-counters" counters={getGoalCounters(position)} />}
        </div>
        <BoardCanvas
          view={view}
          runIndex={0}
          scale={isCourt ? 1 : STICK_SCALE}
          showsLandings={goal.kind !== "stone" && !isWaiting}
          interceptActivation={handleActivate}
        />
        {isCourt && (
          <p className="court-rules">
            {listCourtRules(start).map((rule) => (
              <span key={rule.en}>{translate(rule)}</span>
            ))}
          </p>
        )}
      </section>
      {result?.isFinished && renderResult ? (
        renderResult(result)
      ) : (
        <div className="goal-footer">
          <p role="status" aria-label={translate(TIMELINE.narration)}>
            <RichText text={statusText} />
          </p>
          <div className="goal-buttons">
            {hasFailure && <FailureButton />}
            {buttons}
            <Button
              icon={Undo2}
              label={TOOLS.undo}
              isAriaDisabled={isAtStart}
              onClick={() => goalActions.undoPlay(goal, start)}
            />
            <Button
              icon={RotateCcw}
              labelVisibility="wide"
              label={TOOLS.startOver}
              isAriaDisabled={isAtStart}
              onClick={() => goalActions.restartPlay(start)}
            />
            {onHint && (
              <Button icon={Lightbulb} label={TOOLS.hint} isAriaDisabled={isWaiting} onClick={handleHintClick} />
            )}
          </div>
        </div>
      )}
    </div>
  );
}
