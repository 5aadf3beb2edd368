import type { ReactNode } from "react";
import { HEADER } from "../i18n/shell.ts";
import { useStore } from "../store/app-store.ts";
import { useLanguage } from "../store/hooks.ts";
import { selectIsPresenting } from "../store/selectors.ts";
import { ErrorBanner } from "./ErrorBanner.tsx";
import { createLazyComponent } from "./lazy-component.tsx";
import { Narration } from "./Narration.tsx";
import { Sidebar } from "./sidebar/Sidebar.tsx";
import { Timeline } from "./Timeline.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { Workspace } from "./Workspace.tsx";

const LessonCard = createLazyComponent(() => import("./course/LessonCard.tsx"));
const SolutionCard = createLazyComponent(() => import("./puzzles/SolutionCard.tsx"));
const CourseCard = createLazyComponent(() => import("./course/CourseCard.tsx"));
const GoalPageScreen = createLazyComponent(() => import("./course/GoalPageScreen.tsx"));
const ProblemCard = createLazyComponent(() => import("./problems/ProblemCard.tsx"));

export function ExploreScreen(): ReactNode {
  const lang = useLanguage();
  const isEmbedded = useStore((state) => state.scenario.view.embed);
  const isPresenting = useStore(selectIsPresenting);
  const hasLesson = useStore((state) => state.scenario.view.lesson !== undefined);
  const hasPuzzle = useStore((state) => state.scenario.view.puzzle !== undefined);
  const hasProblem = useStore((state) => state.scenario.view.problem !== undefined);
  const hasCourse = useStore((state) => state.scenario.view.course !== undefined);
  const hasGoal = useStore((state) => state.scenario.view.goal);
  if (hasCourse && hasGoal) return <GoalPageScreen />;
  return (
    <>
      <main>
        {(isEmbedded || isPresenting) && <h1 className="visually-hidden">{HEADER.title[lang]}</h1>}
        {!isEmbedded && !isPresenting && <Toolbar />}
        <div className="board-column">
          {hasCourse ? <CourseCard /> : !isEmbedded && hasLesson && <LessonCard />}
          {!isEmbedded && hasProblem && <ProblemCard />}
          {hasPuzzle && <SolutionCard />}
          <Workspace />
        </div>
        <Narration />
        <Timeline />
        <ErrorBanner />
      </main>
      {!isEmbedded && <Sidebar />}
    </>
  );
}
