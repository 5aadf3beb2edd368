import { LayoutGrid } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import type { PlayAnswer } from "../../core/course/play-goal.ts";
import { MAX_STARS, type PlayResult } from "../../core/course/play-judge.ts";
import { formatPuzzleName, listPuzzles, PUZZLE_COURSES } from "../../core/course/puzzles/puzzles.ts";
import { readSavedPlay, type SavedPlay, updateSavedPlay } from "../../core/course/puzzles/saved-play.ts";
import { PUZZLES } from "../../i18n/puzzles.ts";
import { HEADER } from "../../i18n/shell.ts";
import { actions, getState, useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { progressActions, progressStore, useProgress } from "../../store/progress/progress-store.ts";
import { findPuzzleToResume, isPositionOf, type LoadedPuzzle } from "../../store/puzzles/actions.ts";
import { selectIsPresenting } from "../../store/selectors.ts";
import { Button } from "../controls/Button.tsx";
import { closeDialog, Dialog, ErrorMessage } from "../dialogs/Dialog.tsx";
import { ErrorBanner } from "../ErrorBanner.tsx";
import { createLazyComponent } from "../lazy-component.tsx";
import { useIsCompact } from "../useIsCompact.ts";
import { GoalBoard } from "./GoalBoard.tsx";
import { PuzzleList } from "./PuzzleList.tsx";
import { puzzleActions } from "./puzzle-actions.ts";
import { ResultCard } from "./ResultCard.tsx";
import "./puzzles.css";

const PresentBar = createLazyComponent(() => import("../present/PresentBar.tsx"));

interface OpenedPuzzle {
  puzzle: LoadedPuzzle;
  /** The stars of the shared result that the puzzle was opened from. */
  sharedStars?: number;
}

/** Loads the puzzle that the scenario names, or else the one to resume, and puts its board in the store. */
function useOpenedPuzzle(): OpenedPuzzle | undefined {
  const scenario = useStore((state) => state.scenario);
  const [opened, setOpened] = useState<OpenedPuzzle>();
  const isShown = opened !== undefined && isPositionOf(opened.puzzle, scenario);
  useEffect(() => {
    if (isShown) return;
    const { game, view } = scenario;
    const { progress } = progressStore.getState();
    async function openPuzzle(id: string): Promise<void> {
      const puzzle = await puzzleActions.preparePuzzle(game, id);
      if (getState().scenario !== scenario) return;
      if (!isPositionOf(puzzle, scenario)) puzzleActions.showPuzzle(puzzle, readSavedPlay(progress, game, id));
      setOpened({ puzzle, sharedStars: view.stars });
    }
    const resumedId = findPuzzleToResume(progress, game);
    // Opening a board clears the error, so it is shown afterwards.
    openPuzzle(view.puzzle ?? resumedId).catch((error) =>
      openPuzzle(resumedId).then(() => actions.showError(error), actions.showError),
    );
  }, [scenario, isShown]);
  return isShown ? opened : undefined;
}

function PuzzleBoard({ puzzle, sharedStars, onListOpen }: OpenedPuzzle & { onListOpen?(): void }): ReactNode {
  const translate = useTranslate();
  const { id, title, goal, start } = puzzle;
  const course = PUZZLE_COURSES[start.game].id;
  const isHinted = useProgress(({ progress }) => readSavedPlay(progress, start.game, id).hint !== undefined);
  const getSavedPlay = (): SavedPlay => readSavedPlay(progressStore.getState().progress, start.game, id);
  const getStars = ({ stars }: PlayResult): number => Math.min(stars, isHinted ? MAX_STARS - 1 : MAX_STARS);

  function recordPosition(answer: PlayAnswer, result: PlayResult): void {
    const savedPlay = updateSavedPlay(getSavedPlay(), answer, result.isFinished);
    progressActions.recordProgress({ course, page: id, stars: getStars(result), answer: savedPlay });
  }

  function recordHint(): void {
    progressActions.recordProgress({ course, page: id, answer: { ...getSavedPlay(), hint: "playing" } });
  }

  function openNextPuzzle(): void {
    const puzzles = listPuzzles(start.game);
    const index = puzzles.findIndex((candidate) => candidate.id === id);
    const resumedId = findPuzzleToResume(progressStore.getState().progress, start.game);
    // After a daily puzzle the list resumes. After its last puzzle it starts again.
    puzzleActions.selectPuzzle(index < 0 ? resumedId : puzzles[(index + 1) % puzzles.length].id);
  }

  return (
    <GoalBoard
      goal={goal}
      start={start}
      caption={[formatPuzzleName(id), title].map(translate).join(" · ")}
      introduction={sharedStars === undefined ? undefined : PUZZLES.sharedStars(sharedStars)}
      buttons={onListOpen && <Button icon={LayoutGrid} label={PUZZLES.all} onClick={onListOpen} />}
      onHint={recordHint}
      onChange={recordPosition}
      renderResult={(result) => (
        <ResultCard puzzle={puzzle} result={result} stars={getStars(result)} onNext={openNextPuzzle} />
      )}
    />
  );
}

export default function PuzzleScreen(): ReactNode {
  const translate = useTranslate();
  const opened = useOpenedPuzzle();
  const isPresenting = useStore(selectIsPresenting);
  const hasHeader = useStore(({ scenario: { view } }) => !view.embed && !view.present);
  const isStored = useProgress((state) => state.isStored);
  const hasSidebar = !useIsCompact() && hasHeader;
  const [isListOpen, setListOpen] = useState(false);

  function handleDialogSelect(id: string): void {
    closeDialog();
    puzzleActions.selectPuzzle(id);
  }

  return (
    <>
      <main className={hasSidebar ? "puzzle-screen" : "puzzle-screen full-width"}>
        {!hasHeader && <h1 className="visually-hidden">{translate(HEADER.title)}</h1>}
        {opened ? (
          <PuzzleBoard
            key={opened.puzzle.id}
            {...opened}
            onListOpen={hasSidebar ? undefined : () => setListOpen(true)}
          />
        ) : (
          <div className="board pile placeholder">
            <progress aria-label={translate(PUZZLES.loading)} />
          </div>
        )}
        {!isStored && !hasSidebar && hasHeader && <ErrorMessage text={PUZZLES.notStored} />}
        {isPresenting && <PresentBar />}
        <ErrorBanner />
      </main>
      {hasSidebar && (
        <aside className="puzzle-sidebar" aria-label={translate(PUZZLES.all)}>
          <PuzzleList onSelect={puzzleActions.selectPuzzle} />
        </aside>
      )}
      {isListOpen && (
        <Dialog title={PUZZLES.all} onClose={() => setListOpen(false)}>
          <PuzzleList onSelect={handleDialogSelect} />
        </Dialog>
      )}
    </>
  );
}
