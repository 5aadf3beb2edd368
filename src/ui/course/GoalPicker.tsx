import { type ReactNode, useEffect, useState } from "react";
import type { Goal } from "../../core/course/goal.ts";
import type { GoalChoice } from "../../core/course/goal-choices.ts";
import { isPlayGoal } from "../../core/course/play-goal.ts";
import { describePlayGoal } from "../../core/course/play-goal-text.ts";
import { getErrorMessage } from "../../core/errors.ts";
import { type Scenario, serializeScenario } from "../../core/scenario/schema.ts";
import type { Text } from "../../core/text/text.ts";
import { describeGoalChoice, TEACHER } from "../../i18n/course.ts";
import { BROWSER_DEPENDENCIES } from "../../store/browser-dependencies.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Select } from "../controls/fields.tsx";
import { ErrorMessage } from "../dialogs/Dialog.tsx";

const { workerClient } = BROWSER_DEPENDENCIES;

let lastJob: Promise<unknown> = Promise.resolve();

/** A job supersedes earlier ones of its name, so the pages of a course take turns. */
function enqueueJob<Output>(runJob: () => Promise<Output>): Promise<Output> {
  const job = lastJob.then(runJob);
  lastJob = job.catch(() => {});
  return job;
}

const getGoalKey = (goal?: GoalChoice["goal"]): string =>
  goal?.kind === "number" ? `number:${goal.field}` : (goal?.kind ?? "");

interface Props {
  scenario: Scenario;
  goal?: Goal;
  onChange(goal?: Goal): void;
}

export function GoalPicker({ scenario, goal, onChange }: Props): ReactNode {
  const translate = useTranslate();
  const [choices, setChoices] = useState<GoalChoice[]>();
  const [pendingKey, setPendingKey] = useState<string>();
  const [errorMessage, setErrorMessage] = useState<Text>();
  useEffect(() => {
    enqueueJob(() => workerClient.run("goalChoices", serializeScenario(scenario))).then(setChoices, (error) =>
      setErrorMessage(getErrorMessage(error)),
    );
  }, [scenario]);
  const shownChoices: GoalChoice[] = choices ?? (goal ? [{ goal }] : []);
  const findChoice = (key: string): GoalChoice | undefined =>
    shownChoices.find((choice) => getGoalKey(choice.goal) === key);

  async function selectGoal(key: string): Promise<void> {
    const selected = findChoice(key)?.goal;
    setErrorMessage(undefined);
    setPendingKey(key);
    try {
      const kind = isPlayGoal(selected) && selected.kind;
      onChange(
        await enqueueJob(async () =>
          kind ? workerClient.run("playGoal", { kind, scenario }) : (selected as Goal | undefined),
        ),
      );
    } catch (error) {
      setErrorMessage(getErrorMessage(error));
    }
    setPendingKey((latestKey) => (latestKey === key ? undefined : latestKey));
  }

  function describeTarget(): Text | undefined {
    if (pendingKey !== undefined || (!choices && !errorMessage)) return TEACHER.findingTarget;
    if (isPlayGoal(goal)) return describePlayGoal(goal, scenario);
    const value = findChoice(getGoalKey(goal))?.value;
    return value === undefined
      ? undefined
      : goal?.kind === "predict"
        ? TEACHER.questionCount(value)
        : TEACHER.rightAnswer(value);
  }

  const target = describeTarget();
  return (
    <div className="goal-picker">
      <Select
        label={TEACHER.goal}
        value={pendingKey ?? getGoalKey(goal)}
        options={[
          ["", TEACHER.noGoal],
          ...shownChoices.map((choice) => [getGoalKey(choice.goal), describeGoalChoice(choice.goal)] as const),
        ]}
        onChange={selectGoal}
      />
      {target && <p className="description">{translate(target)}</p>}
      <ErrorMessage text={errorMessage} />
    </div>
  );
}
