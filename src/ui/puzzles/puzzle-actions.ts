import { appStore } from "../../store/app-store.ts";
import { bindActions } from "../../store/bind-actions.ts";
import { leaveSolution, preparePuzzle, selectPuzzle, showPuzzle, watchSolution } from "../../store/puzzles/actions.ts";

export const puzzleActions = appStore.connect((store) =>
  bindActions({ leaveSolution, preparePuzzle, selectPuzzle, showPuzzle, watchSolution }, store),
);
