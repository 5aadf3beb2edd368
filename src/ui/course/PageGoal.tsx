import { type ReactNode, useEffect, useState } from "react";
import { toReplayScenario } from "../../core/course/answer-scenario.ts";
import { NUMBER_QUESTIONS, type NumberField, readAnswer } from "../../core/course/goal.ts";
import type { Mark } from "../../core/course/judge.ts";
import { getAlgorithmEntry } from "../../core/registry.ts";
import { type Scenario, serializeScenario, withSection, withView } from "../../core/scenario/schema.ts";
import { joinSentences } from "../../core/text/text.ts";
import { STUDENT } from "../../i18n/course.ts";
import { TOOLS } from "../../i18n/shell.ts";
import { actions, appStore, getState, useStore } from "../../store/app-store.ts";
import { courseActions } from "../../store/course/course-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { parseNumberInput } from "../controls/fields.tsx";
import { createLazyComponent } from "../lazy-component.tsx";
import type { CoursePage } from "./useCoursePage.ts";
import { usePageStart } from "./usePageStart.ts";
import { recordAnswer, useRecordedAnswer } from "./useRecordedAnswer.ts";

const CodeGoal = createLazyComponent(() => import("./CodeGoal.tsx"));

/** These depend on the method, which the page does not show otherwise. */
const METHOD_FIELDS: NumberField[] = ["score", "calls"];

const hasFullScore = ({ score }: Mark): boolean => score === 1;
const hasEveryGuess = ({ guesses, questionCount }: Mark): boolean => guesses?.length === questionCount;

function NumberGoal({ field, ...coursePage }: CoursePage & { field: NumberField }): ReactNode {
  const translate = useTranslate();
  const { answer, mark } = useRecordedAnswer(coursePage, hasFullScore);
  const start = usePageStart(coursePage.page);
  const isAsked = useStore((state) => state.scenario.view.goal);
  const hasMoved = useStore(({ scenario }) => scenario.play.moves.length > (start?.play.moves.length ?? 0));
  const recordedValue = readAnswer("number", answer)?.value;
  const [text, setText] = useState(String(recordedValue ?? ""));
  const [isSubmitted, setSubmitted] = useState(recordedValue !== undefined);
  const value = parseNumberInput(text, field !== "expectedEnergy");
  const isRight = isSubmitted && value === recordedValue && mark?.score === 1;
  const feedback = typeof value !== "number" ? STUDENT.notNumber : mark && (isRight ? STUDENT.right : STUDENT.wrong);

  function watchAlgorithm(): void {
    const { course, lesson, present } = getState().scenario.view;
    if (start) void actions.openScenario(withView(toReplayScenario(start), { course, lesson, present }));
  }

  return (
    <form
      className="page-goal"
      onSubmit={(event) => {
        event.preventDefault();
        setSubmitted(true);
        if (typeof value === "number") recordAnswer(coursePage, { value });
      }}
    >
      <label>
        <b>
          {start && METHOD_FIELDS.includes(field) && `${translate(getAlgorithmEntry(start).title)} · `}
          {translate(NUMBER_QUESTIONS[field])}
        </b>
        <input
          autoComplete="off"
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            setSubmitted(false);
          }}
        />
      </label>
      <Button variant="primary" type="submit" label={STUDENT.submit} />
      <b role="status" className={isRight ? "done" : "missed"}>
        {isSubmitted && feedback && `${isRight ? "✓" : "✗"} ${translate(feedback)}`}
      </b>
      {isAsked && hasMoved && (
        <Button
          variant="link"
          label={TOOLS.startOver}
          onClick={() => courseActions.openPage(coursePage.course, { pageId: coursePage.page.id })}
        />
      )}
      {isRight && isAsked && <Button variant="link" label={STUDENT.watchWhy} onClick={watchAlgorithm} />}
    </form>
  );
}

/** Equal for two scenarios exactly if they have the same run. */
const formatRunKey = (scenario: Scenario, { view, quiz }: Scenario): string =>
  JSON.stringify(serializeScenario(withSection(withSection(scenario, "view", view), "quiz", quiz)));

function PredictGoal({ course, page }: CoursePage): ReactNode {
  const translate = useTranslate();
  const { answer, mark } = useRecordedAnswer({ course, page }, hasEveryGuess);
  const start = usePageStart(page);
  const scenario = useStore((state) => state.scenario);
  const isChanged = start && (!scenario.view.predict || formatRunKey(scenario, start) !== formatRunKey(start, start));
  useEffect(
    () =>
      appStore.subscribe(({ feedback, step }, previous) => {
        if (!feedback || feedback === previous.feedback || isChanged) return;
        const guesses = readAnswer("predict", answer)?.guesses ?? [];
        if (guesses.every(([guessedStep]) => guessedStep !== step))
          recordAnswer({ course, page }, { guesses: [...guesses, [step, feedback.guess]] });
      }),
    [course, page, answer, isChanged],
  );
  return (
    <div className="page-goal predict-goal">
      <p>
        {translate(
          isChanged
            ? STUDENT.changedBoard
            : joinSentences(STUDENT.predictGoal, mark && STUDENT.predictMark(String(mark.summary))),
        )}
      </p>
      {isChanged && (
        <Button
          variant="link"
          label={STUDENT.backToPage}
          onClick={() => courseActions.openPage(course, { pageId: page.id })}
        />
      )}
    </div>
  );
}

/** Takes and keeps the answer to a page's goal. A play goal does that on its board instead. */
export function PageGoal(coursePage: CoursePage): ReactNode {
  const { goal } = coursePage.page;
  if (goal?.kind === "number") return <NumberGoal {...coursePage} field={goal.field} />;
  if (goal?.kind === "code") return <CodeGoal {...coursePage} />;
  return goal?.kind === "predict" && <PredictGoal {...coursePage} />;
}
