import { CalendarDays, Download, Star, Upload } from "lucide";
import { type ReactNode, useRef } from "react";
import { Icon } from "../../canvas/Icon.tsx";
import { PLAY_GOAL_NAMES } from "../../core/course/play-goal-text.ts";
import { MAX_STARS } from "../../core/course/play-judge.ts";
import { formatProgress, getProgressEntry } from "../../core/course/progress.ts";
import { formatPuzzleName, getDailyPuzzleId, listPuzzles, PUZZLE_COURSES } from "../../core/course/puzzles/puzzles.ts";
import { PUZZLES } from "../../i18n/puzzles.ts";
import { useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { useProgress } from "../../store/progress/progress-store.ts";
import { Button } from "../controls/Button.tsx";
import { ErrorMessage } from "../dialogs/Dialog.tsx";
import { downloadFile } from "../download.ts";
import { Stars } from "./Stars.tsx";
import { useProgressImport } from "./useProgressImport.ts";

/** Today in the user's time zone, as YYYY-MM-DD. */
function getLocalDate(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

function ProgressFileButtons(): ReactNode {
  const translate = useTranslate();
  const progress = useProgress((state) => state.progress);
  const { message, errorMessage, importFile } = useProgressImport();
  const inputRef = useRef<HTMLInputElement>(null);

  function loadFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) importFile(file);
    // Choosing the same file again must fire another change event.
    input.value = "";
  }

  function saveFile(): void {
    downloadFile(new Blob([formatProgress(progress)], { type: "application/json" }), "sticks-and-stones-progress.json");
  }

  return (
    <div className="progress-file">
      <Button variant="quiet" icon={Download} label={PUZZLES.save} onClick={saveFile} />
      <Button variant="quiet" icon={Upload} label={PUZZLES.load} onClick={() => inputRef.current?.click()} />
      <input
        ref={inputRef}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => loadFile(target)}
      />
      <p className="description" role="status">
        {message && translate(message)}
      </p>
      <ErrorMessage text={errorMessage} />
    </div>
  );
}

export function PuzzleList({ onSelect }: { onSelect(id: string): void }): ReactNode {
  const translate = useTranslate();
  const game = useStore((state) => state.scenario.game);
  const currentId = useStore((state) => state.scenario.view.puzzle);
  const progress = useProgress((state) => state.progress);
  const puzzles = listPuzzles(game);
  const getStars = (id: string): number => getProgressEntry(progress, PUZZLE_COURSES[game].id, id)?.stars ?? 0;
  const [starCount, maxStarCount] = [
    puzzles.reduce((sum, { id }) => sum + getStars(id), 0),
    MAX_STARS * puzzles.length,
  ];
  const date = getLocalDate();
  const dailyId = getDailyPuzzleId(date);
  return (
    <div className="puzzle-list">
      <button
        type="button"
        className="daily"
        aria-current={dailyId === currentId}
        onClick={() => onSelect(getDailyPuzzleId(getLocalDate()))}
      >
        <Icon shape={CalendarDays} />
        <b>{translate(PUZZLES.daily)}</b>
        <small>{date}</small>
        <Stars count={getStars(dailyId)} />
      </button>
      <p className="star-total">
        <progress aria-label={translate(PUZZLES.stars(starCount, maxStarCount))} value={starCount} max={maxStarCount} />
        <Icon shape={Star} />
        {`${starCount} / ${maxStarCount}`}
      </p>
      <ol>
        {puzzles.map(({ id, title, goal }, index) => (
          <li key={id}>
            <button
              type="button"
              className={getStars(id) === MAX_STARS ? "solved" : undefined}
              title={[formatPuzzleName(id), title].map(translate).join(" · ")}
              aria-current={id === currentId}
              onClick={() => onSelect(id)}
            >
              <b>{index + 1}</b> <small>{translate(PLAY_GOAL_NAMES[goal.kind])}</small> <Stars count={getStars(id)} />
            </button>
          </li>
        ))}
      </ol>
      <ProgressFileButtons />
    </div>
  );
}
