import type { ReactNode } from "react";
import { readAnswer } from "../../core/course/goal.ts";
import { isPlayGoal, type PlayAnswer, type PlayGoal } from "../../core/course/play-goal.ts";
import type { PlayResult } from "../../core/course/play-judge.ts";
import { getProgressEntry } from "../../core/course/progress.ts";
import { HEADER } from "../../i18n/shell.ts";
import { useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { useProgress } from "../../store/progress/progress-store.ts";
import { Boards } from "../Boards.tsx";
import { ErrorBanner } from "../ErrorBanner.tsx";
import { createLazyComponent } from "../lazy-component.tsx";
import { GoalBoard } from "../puzzles/GoalBoard.tsx";
import CourseCard from "./CourseCard.tsx";
import { type CoursePage, useCoursePage } from "./useCoursePage.ts";
import { usePageStart } from "./usePageStart.ts";
import { recordAnswer } from "./useRecordedAnswer.ts";

const PresentBar = createLazyComponent(() => import("../present/PresentBar.tsx"));

function PlayPage({ course, page, goal }: CoursePage & { goal: PlayGoal }): ReactNode {
  const start = usePageStart(page);
  const entry = useProgress(({ progress }) => getProgressEntry(progress, course.id, page.id));

  /** An answer that reached the goal is replaced only by another that does, and none is replaced by an empty one. */
  function handleChange(answer: PlayAnswer, { isReached }: PlayResult): void {
    const isEmpty = answer.moves.length === 0 && !answer.stones;
    const isKept = Boolean(entry?.stars && readAnswer("play", entry.answer));
    if (isReached || !(isEmpty || isKept)) recordAnswer({ course, page }, answer, isReached);
  }

  return start && <GoalBoard goal={goal} start={start} onChange={handleChange} />;
}

/** A page whose answer Explore would give away: only its card and its board. */
export default function GoalPageScreen(): ReactNode {
  const translate = useTranslate();
  const coursePage = useCoursePage();
  const { embed, present } = useStore((state) => state.scenario.view);
  const goal = coursePage?.page.goal;
  return (
    <main className="goal-page">
      {(embed || present) && <h1 className="visually-hidden">{translate(HEADER.title)}</h1>}
      {present && <PresentBar />}
      <CourseCard />
      {coursePage && isPlayGoal(goal) ? <PlayPage key={coursePage.page.id} {...coursePage} goal={goal} /> : <Boards />}
      <ErrorBanner />
    </main>
  );
}
