import { expect, it } from "vitest";
import { getLessonLink, LESSON_COURSE } from "../../core/course/lessons.ts";
import { isCheckpointReached } from "../../core/course/task.ts";
import { createTestStore } from "../testing/test-store.ts";
import { observeState } from "./observe.ts";

const setKeys = (keys) => (store) => store.actions.setKeys(keys);
const selectAlgorithm = (id) => (store) => store.actions.selectAlgorithm("algo", id);
const goToEnd = (store) => store.actions.goToEnd();
const stepForward = (store) => store.actions.stepForward();
const playMoves = (moves) => (store) => store.actions.setKeys({ moves });

function guessThreeTimes({ actions, getState }) {
  actions.setPredict(true);
  while (getState().scenario.quiz.right.length + getState().scenario.quiz.wrong.length < 3)
    if (getState().question) actions.submitGuess(0);
    else actions.stepForward();
}

async function playSolverPath(store) {
  store.actions.setKeys({ moves: store.getState().presenters[0].answer.path.slice(1) });
}

/** By lesson id and checkpoint: what its task asks for. */
const TASK_ACTIONS = {
  "classic-sticks": [[goToEnd]],
  "classic-empty": [[goToEnd], [selectAlgorithm("reach")]],
  "classic-obstacles": [[stepForward, (store) => store.actions.stepInto()]],
  "classic-impassable": [[setKeys({ blocked: [1, 2, 3] })]],
  cross: [
    [
      setKeys({
        sticks: [
          [0, 0, 1, 1],
          [1, 3, 4, 0],
        ],
      }),
    ],
    [
      setKeys({
        sticks: [
          [0, 0, 2, 2],
          [1, 3, 4, 0],
        ],
      }),
    ],
  ],
  floats: [[goToEnd]],
  grid: [[goToEnd], [setKeys({ count: 60 })]],
  sweep: [[goToEnd]],
  top: [
    [goToEnd],
    [
      setKeys({
        sticks: [
          [5, 0, 6, 0],
          [0, 2, 2, 0],
          [0, 0, 2, 2],
        ],
      }),
    ],
  ],
  greedy: [
    [
      setKeys({
        seed: undefined,
        count: undefined,
        table: undefined,
        sticks: [
          [0, 0, 6, 0],
          [5, -1, 2, 5],
          [4, 5, 1, -1],
        ],
        woven: [[0, 2]],
      }),
    ],
  ],
  flat: [[goToEnd], [selectAlgorithm("fewest-forced"), stepForward]],
  "best-score": [[stepForward], [setKeys({ seed: 1 })]],
  recursion: [[goToEnd], [setKeys({ cells: 10 })]],
  memo: [[guessThreeTimes]],
  dp: [[playSolverPath], [(store) => store.actions.startOver(), guessThreeTimes]],
  gap: [[setKeys({ blocked: [2, 3, 4] })]],
  ways: [[guessThreeTimes], [setKeys({ blocked: [4] })]],
  reach: [[goToEnd], [selectAlgorithm("buckets")]],
  budget: [[setKeys({ budget: 13 })]],
  fetch: [[playSolverPath], [(store) => store.actions.openDialog("review")]],
  wind: [[goToEnd], [setKeys({ wind: [0, 0] })]],
  duel: [[playMoves([3, 4, 8, 9, 13])], [setKeys({ blocked: [2] })]],
};

it.each(LESSON_COURSE.pages)("lesson $id notices each part of its task, and not before", async (lesson) => {
  const store = await createTestStore(getLessonLink(lesson));
  expect(TASK_ACTIONS[lesson.id]).toHaveLength(lesson.goal.checkpoints.length);
  for (const [index, checkpoint] of lesson.goal.checkpoints.entries()) {
    const isReached = () => isCheckpointReached(checkpoint, observeState(store.getState()), lesson.scenario);
    expect(isReached()).toBe(false);
    for (const act of TASK_ACTIONS[lesson.id][index]) {
      await act(store);
      await store.waitUntilSolved();
    }
    expect([store.getState().errorMessage, isReached()]).toEqual([undefined, true]);
  }
});
