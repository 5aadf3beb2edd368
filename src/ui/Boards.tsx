import { type ReactNode, useRef } from "react";
import type { Counter } from "../core/contracts/panel.ts";
import { getAlgorithmEntry } from "../core/registry.ts";
import { BOARD } from "../i18n/board.ts";
import { PREDICT, TOOL_TIPS } from "../i18n/shell.ts";
import { useStore } from "../store/app-store.ts";
import { useExplanation, useTranslate, useView } from "../store/hooks.ts";
import { BoardCanvas } from "./BoardCanvas.tsx";
import { Counters, RUN_LABELS } from "./Counters.tsx";
import { Legend } from "./Legend.tsx";
import { createLazyComponent } from "./lazy-component.tsx";
import { Notice } from "./Notice.tsx";
import { useLatch } from "./useLatch.ts";

const JumpCosts = createLazyComponent(() => import("./JumpCosts.tsx"));
const FloatingCards = createLazyComponent(() => import("./FloatingCards.tsx"));
const Inspector = createLazyComponent(() => import("./editors/Inspector.tsx"));

function Board({ runIndex, isCompared }: { runIndex: number; isCompared: boolean }): ReactNode {
  const translate = useTranslate();
  const view = useView(runIndex);
  const explanation = useExplanation();
  // With the play tool, explain the hovered item only at step 0, so that the overlay does not cover playback.
  const isExplanationShown =
    useStore(({ tool, step, substep }) => tool === "why" || (tool === "play" && step + substep === 0)) &&
    explanation?.runIndex === runIndex;
  const tip = useStore(({ tool, scenario: { view } }) =>
    view.embed || view.present || view.predict || isCompared ? undefined : TOOL_TIPS[tool],
  );
  // A hidden tip keeps its space, so that a selection or a step never resizes the board.
  const isTipHidden = useStore(
    ({ tool, step, substep, hovered, selectedStick }) =>
      step + substep > 0 || selectedStick !== undefined || (hovered !== undefined && tool === "why"),
  );
  const quiz = useStore(({ scenario }) => (scenario.view.predict && runIndex === 0 ? scenario.quiz : undefined));
  const quizCounters: Counter[] = quiz
    ? [[`${quiz.right.length}/${quiz.right.length + quiz.wrong.length}`, PREDICT.scoreLabel]]
    : [];
  return (
    <section
      className={`board ${view?.scene.kind ?? ""}`}
      aria-label={`${translate(BOARD.board)}${isCompared ? ` ${runIndex + 1}` : ""}`}
    >
      <div className="board-header">
        {!isCompared && <h2 className="visually-hidden">{translate(BOARD.board)}</h2>}
        {isCompared && view && (
          <h2>{`${RUN_LABELS[runIndex]} ${translate(getAlgorithmEntry(view.scene.scenario).title)}`}</h2>
        )}
        <Counters className="scoreboard" counters={[...(view?.scoreboard ?? []), ...quizCounters]} />
        {runIndex === 0 && view?.scene.kind === "court" && <JumpCosts scenario={view.scene.scenario} />}
      </div>
      <BoardCanvas
        view={view}
        runIndex={runIndex}
        explanationState={isExplanationShown ? explanation.renderState : undefined}
      />
      {view && !isCompared && (
        <div className="board-footer">
          <Legend view={view} />
          {tip && (
            <p className="tip" style={{ visibility: isTipHidden ? "hidden" : undefined }}>
              {translate(tip)}
            </p>
          )}
        </div>
      )}
    </section>
  );
}

export function Boards(): ReactNode {
  const isCompared = useStore((state) => state.views.length > 1);
  const tool = useStore((state) => state.tool);
  const boardsRef = useRef<HTMLDivElement>(null);
  // The cards need no code until one can appear. They then stay mounted, because a card outlasts its hover.
  const needsCards = useStore(({ hovered, notice, selectedStick }) =>
    Boolean(hovered ?? notice ?? selectedStick !== undefined),
  );
  const hasCards = useLatch(needsCards || tool === "draw" || tool === "why");
  return (
    <div className={isCompared ? "boards compared" : "boards"} ref={boardsRef}>
      <Board runIndex={0} isCompared={isCompared} />
      {isCompared && <Board runIndex={1} isCompared />}
      {(tool === "move" || tool === "draw") && <Inspector />}
      <Notice />
      {hasCards && <FloatingCards boardsRef={boardsRef} />}
    </div>
  );
}
