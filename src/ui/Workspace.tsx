import type { ReactNode } from "react";
import { useStore } from "../store/app-store.ts";
import { selectIsGameFinished } from "../store/selectors.ts";
import { Boards } from "./Boards.tsx";
import { createLazyComponent } from "./lazy-component.tsx";
import { ComparedStages, Stage } from "./stage/Stage.tsx";
import { useIsCompact } from "./useIsCompact.ts";

const GameResult = createLazyComponent(() => import("./stage/GameResult.tsx"));

/** The boards, and the stage: under a lane or compared boards, and beside any other board. */
export function Workspace(): ReactNode {
  const isCompact = useIsCompact();
  const isLane = useStore(({ scenario }) => scenario.game === "hopscotch" && (scenario.board.rows ?? 1) === 1);
  const isEmbedded = useStore(({ scenario }) => scenario.view.embed);
  const isCompared = useStore(({ scenario }) => scenario.solver.vs !== undefined);
  const isFinished = useStore(selectIsGameFinished);
  return (
    <div className={isLane ? "workspace lane" : "workspace"}>
      <Boards />
      {!isEmbedded && isCompared && !isCompact && <ComparedStages />}
      {!isEmbedded && !isCompared && (isFinished ? <GameResult /> : !isCompact && <Stage />)}
    </div>
  );
}
