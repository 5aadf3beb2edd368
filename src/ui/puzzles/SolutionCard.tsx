import type { ReactNode } from "react";
import { formatPuzzleName } from "../../core/course/puzzles/puzzles.ts";
import { PUZZLES } from "../../i18n/puzzles.ts";
import { useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { puzzleActions } from "./puzzle-actions.ts";
import "./puzzles.css";

/** In Explore, above the board that "Watch why" opened. */
export default function SolutionCard(): ReactNode {
  const translate = useTranslate();
  const id = useStore((state) => state.scenario.view.puzzle ?? "");
  return (
    <div className="solution-card">
      <b>{translate(formatPuzzleName(id))}</b>
      <Button variant="link" label={PUZZLES.backToPuzzle} onClick={() => puzzleActions.leaveSolution("puzzles")} />
      <Button variant="link" label={PUZZLES.backToBoard} onClick={() => puzzleActions.leaveSolution("explore")} />
    </div>
  );
}
