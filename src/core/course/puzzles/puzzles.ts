import { ValidationError } from "../../errors.ts";
import type { Game } from "../../scenario/schema.ts";
import { parseScenario } from "../../scenario/schema.ts";
import { formatValue, type Text, t } from "../../text/text.ts";
import type { Course, Page } from "../course.ts";
import type { PlayGoal } from "../play-goal.ts";
import { describePlayRules, PLAY_GOAL_NAMES } from "../play-goal-text.ts";
import hopscotchData from "./hopscotch.json" with { type: "json" };
import { describeIdea } from "./ideas.ts";
import sticksData from "./sticks.json" with { type: "json" };

export interface Puzzle extends Page<PlayGoal> {
  title: Text;
  text: Text;
  goal: PlayGoal;
  conclusion: Text;
}

type PuzzleData = Pick<Puzzle, "id" | "title" | "scenario" | "goal">;

function createPuzzle(data: PuzzleData): Puzzle {
  const scenario = parseScenario(data.scenario);
  return { ...data, text: describePlayRules(data.goal, scenario), conclusion: describeIdea(data.goal, scenario.game) };
}

/** scripts/puzzles/find.ts writes the data. */
export const PUZZLE_COURSES: Record<Game, Course<PlayGoal> & { pages: Puzzle[] }> = {
  sticks: {
    id: "puzzles-sticks",
    title: t("Pick-up sticks puzzles", "挑棍谜题"),
    pages: (sticksData as PuzzleData[]).map(createPuzzle),
  },
  hopscotch: {
    id: "puzzles-hopscotch",
    title: t("Hopscotch puzzles", "跳房子谜题"),
    pages: (hopscotchData as PuzzleData[]).map(createPuzzle),
  },
};

export const listPuzzles = (game: Game): Puzzle[] => PUZZLE_COURSES[game].pages;

const DAILY_ID_PATTERN = /^daily-(\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))$/;

/** `date` is YYYY-MM-DD. */
export const getDailyPuzzleId = (date: string): string => `daily-${date}`;
export const getDailyDate = (id: string): string | undefined => DAILY_ID_PATTERN.exec(id)?.[1];

/** "Puzzle 7", or "Daily 2027-01-07". */
export function formatPuzzleName(id: string): Text {
  const [date, number] = [getDailyDate(id), id.slice(id.lastIndexOf("-") + 1)];
  return date ? t(`Daily ${date}`, `每日一题 ${date}`) : t(`Puzzle ${number}`, `第 ${number} 题`);
}

export async function loadPuzzle(game: Game, id: string): Promise<Puzzle> {
  const date = getDailyDate(id);
  if (date) {
    const { scenario, goal } = await (await import("./daily.ts")).generateDailyPuzzle(game, date);
    return createPuzzle({ id, title: PLAY_GOAL_NAMES[goal.kind], scenario, goal });
  }
  const puzzles = listPuzzles(game);
  const puzzle = puzzles.find((candidate) => candidate.id === id);
  if (puzzle) return puzzle;
  const [first, last] = [puzzles[0].id, puzzles[puzzles.length - 1].id];
  throw new ValidationError(
    `There is no puzzle ${formatValue(id)} for this game. Choose from ${first} to ${last}, or daily-YYYY-MM-DD.`,
    `本游戏没有谜题 ${formatValue(id)}。可选 ${first} 至 ${last}，或 daily-YYYY-MM-DD。`,
  );
}
