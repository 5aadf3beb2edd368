import type { StepContext } from "../../../contracts/algorithm.ts";
import { createTablePanel, NO_HEADING } from "../../../contracts/panel.ts";
import { describeStandings, formatPlayerName } from "../../../text/players.ts";
import { formatCount, type Text, t } from "../../../text/text.ts";
import { getLandings } from "../../manual-path.ts";
import { formatCellName, LABELS, RANK_NAMES } from "../../messages.ts";
import { getLastJumper, rankJumpers } from "../../rules.ts";
import type { CourtScene } from "../../scene.ts";
import { createGenericCandidatesPanel, LINEAR_COMPLEXITY } from "../../views/candidate-views.ts";
import {
  type CourtAlgorithm,
  type CourtStepView,
  explainClosedCell,
  explainUnsolvedCell,
  JUMP_DECISION,
} from "../../views/path-views.ts";
import { type DuelAnswer, type DuelSteps, type DuelTrack, getPreviousPlayerRank, solveDuel } from "./solve.ts";

type DuelContext = StepContext<CourtScene, DuelAnswer, DuelTrack, DuelSteps>;

const SHORT_RANK_NAMES = [t("1st", "第1"), t("2nd", "第2"), t("3rd", "第3"), t("4th", "第4")];
const TWO_PLAYER_RANK_NAMES = [t("win", "胜"), t("lose", "败")];

const formatRank = (rank: number, playerCount: number): Text =>
  (playerCount === 2 ? TWO_PLAYER_RANK_NAMES : SHORT_RANK_NAMES)[rank - 1];

/** Reads only the ranks of successor cells, so it can be called before `cell` is settled. */
function explainCell(
  { scene: { court, scenario }, tracks }: DuelContext,
  cell: number,
): CourtStepView & { rank: number } {
  const { players } = scenario.rules;
  const name = formatCellName(court, cell, { bold: true, capitalize: true });
  const options = (cell === court.finish ? [] : getLandings(court, cell, 0)).map((next) => ({
    to: next.cell,
    rank: getPreviousPlayerRank(tracks.rank[next.cell], players),
  }));
  if (options.length === 0) {
    const narration = t(
      `${name.en} ends the game: whoever is next to jump comes **last**.`,
      `到了${name.zh}游戏就结束：轮到谁跳，谁就是**最后一名**。`,
    );
    return { narration, rank: players, renderState: { focus: cell } };
  }
  const best = options.reduce((bestOption, option) => (option.rank < bestOption.rank ? option : bestOption));
  const [target, rankName] = [formatCellName(court, best.to), RANK_NAMES[best.rank - 1]];
  const narration =
    best.rank === 1
      ? t(
          `${name.en} **wins**: jump to ${target.en} and the next player comes last.`,
          `${name.zh}是**必胜格**：跳到${target.zh}，下一位玩家必为最后一名。`,
        )
      : players === 2
        ? t(
            `${name.en} **loses**: every jump hands over a winning cell.`,
            `${name.zh}是**必败格**：无论怎么跳，都把必胜格让给了对手。`,
          )
        : t(
            `${name.en} earns **${rankName.en}** place at best, by way of ${target.en}.`,
            `从${name.zh}出发最好能得**${rankName.zh}**名：跳到${target.zh}。`,
          );
  const rows = options.map((option) => ({
    item: [option.to],
    tone: option === best ? ("focus" as const) : undefined,
    cells: [
      String(option.to),
      RANK_NAMES[tracks.rank[option.to] - 1],
      RANK_NAMES[option.rank - 1],
      option === best ? LABELS.best : "",
    ],
  }));
  const columns = [LABELS.to, t("Next player", "下家名次"), t("This player", "本方名次"), NO_HEADING];
  const arcs = options.map((option) => ({
    from: cell,
    to: option.to,
    label: formatRank(option.rank, players),
    tone: option === best ? ("best" as const) : undefined,
  }));
  return {
    narration,
    rank: best.rank,
    renderState: { focus: cell, arcs },
    panels: [createTablePanel(t("Where each jump leads", "各跳法的结局"), columns, rows)],
  };
}

const getPlayerToMove = ({ manualPath, scenario }: CourtScene): number =>
  getLastJumper(manualPath.cells.length, scenario.rules.players);

const PSEUDOCODE = {
  forEachCell: t("for each open cell c, backward:", "从后往前处理每个可落脚格 c："),
  rankTerminalCell: t("  no jump from c: place[c] ← last", "  无处可跳：名次[c] ← 最后"),
  forEachJump: t("  else each jump to n earns the place", "  否则跳到 n 所得的名次是"),
  selectBestRank: t("    after place[n]; keep the best", "    名次[n] 的下一名；取最好的"),
  followPath: t("everyone plays their best jump", "每人都走自己的最优跳法"),
};

export const algorithm: CourtAlgorithm<DuelAnswer, DuelSteps, DuelTrack> = {
  solve: ({ court, manualPath, scenario }, trace) => solveDuel(court, manualPath.cell, scenario.rules.players, trace),
  description: t("Take turns jumping one marker. The last to jump wins.", "轮流跳同一枚棋子，跳最后一步的人获胜。"),
  recurrence: t(
    "place[c] = min over the jumps of\n(place[n] mod players) + 1",
    "名次[c] = 各跳法中最小的\n(名次[n] mod 人数) + 1",
  ),
  complexity: LINEAR_COMPLEXITY,
  stepButtonLabel: t("Duel step", "对决：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer({ place }, scene) {
    const [playerName, rankName] = [formatPlayerName(getPlayerToMove(scene)), RANK_NAMES[place - 1]];
    return t(
      `With best play ${playerName.en}, next to jump, comes ${rankName.en}`,
      `各方都走最优时，先跳的 ${playerName.zh}得${rankName.zh}名`,
    );
  },
  chapters: { jump: t("Watch best play", "看最优对局") },

  getBaseLayer({ scene: { court, scenario, manualPath }, tracks: { rank }, answer, replay }) {
    const rankArcs = answer.worths.map((firstJump) => ({
      from: manualPath.cell,
      to: firstJump.cell,
      label: formatRank(firstJump.place, scenario.rules.players),
      tone: firstJump.place === answer.place ? ("best" as const) : undefined,
    }));
    return {
      renderState: {
        arrays: [
          {
            name: t("place[c]", "名次[c]"),
            getValue: (cell) => (rank[cell] ? formatRank(rank[cell], scenario.rules.players) : undefined),
          },
        ],
        getStatus: (cell) =>
          rank[cell] === 0
            ? undefined
            : rank[cell] === 1
              ? "win"
              : rank[cell] === scenario.rules.players
                ? "lose"
                : "done",
        arcs: scenario.solver.worth && replay.cursor === 0 ? rankArcs : undefined,
      },
      panels: [
        createGenericCandidatesPanel(court.jumps, [LABELS.to, t("Next player", "下家名次")], ({ cellOffset }) => [
          `i + ${cellOffset}`,
          t(`place[i + ${cellOffset}]`, `名次[i + ${cellOffset}]`),
        ]),
      ],
    };
  },
  describeStart({ scene }) {
    const playerName = formatPlayerName(getPlayerToMove(scene));
    return {
      line: PSEUDOCODE.forEachCell,
      narration: t(
        `**${playerName.en}** jumps first. Hop to play, or step to see which cells win.`,
        `**${playerName.zh}**先跳。可以自己跳，也可以单步看哪些格必胜。`,
      ),
    };
  },

  steps: {
    settle: (context, { cell, solvedCount }) => {
      const stepView = explainCell(context, cell);
      return {
        ...stepView,
        line: stepView.panels ? PSEUDOCODE.selectBestRank : PSEUDOCODE.rankTerminalCell,
        counters: [
          [solvedCount, LABELS.solved],
          [stepView.rank, t("place from here", "本格名次")],
        ],
      };
    },
    jump(context, { cell, index }) {
      const { court, manualPath, scenario } = context.scene;
      const { path } = context.answer;
      const jumpCount = manualPath.cells.length - 1 + index;
      const [playerName, to] = [
        formatPlayerName(getLastJumper(jumpCount, scenario.rules.players)),
        formatCellName(court, cell),
      ];
      return {
        line: PSEUDOCODE.followPath,
        narration: t(`${playerName.en} jumps to **${to.en}**.`, `${playerName.zh}跳到**${to.zh}**。`),
        renderState: { hopper: cell, path: { cells: path } },
        panels: explainCell(context, path[index - 1]).panels,
        counters: [[jumpCount, LABELS.jumps]],
      };
    },
  },

  describeEnd({ scene: { manualPath, scenario }, answer: { path } }) {
    const jumpCount = manualPath.cells.length + path.length - 2;
    return {
      narration:
        jumpCount === 0
          ? t("Nobody can jump.", "谁都无处可跳。")
          : describeStandings(rankJumpers(jumpCount, scenario.rules.players)),
      renderState: { hopper: path[path.length - 1] },
    };
  },

  explainItem(context, [cell]) {
    const { court } = context.scene;
    if (!context.tracks.rank[cell]) return explainClosedCell(court, cell) ?? explainUnsolvedCell(court, cell);
    const { narration, renderState, panels } = explainCell(context, cell);
    return { narration, renderState, panel: panels?.[0], step: context.replay.findLastWriteStep("rank", cell) };
  },

  questions: {
    settle(context, { cell }) {
      const { court, scenario } = context.scene;
      if (cell === court.finish) return undefined;
      const { narration, rank } = explainCell(context, cell);
      const name = formatCellName(court, cell);
      return {
        prompt: t(
          `Which place can the player about to jump from **${name.en}** get?`,
          `轮到从**${name.zh}**起跳的玩家，最好能得第几名？`,
        ),
        renderState: { focus: cell, arcs: [] },
        panels: [],
        choices: RANK_NAMES.slice(0, scenario.rules.players),
        evaluateGuess: (guess) => ({ isCorrect: guess + 1 === rank, explanation: narration }),
      };
    },
  },

  decision: JUMP_DECISION,
  moveEvaluator: {
    formatLoss: (loss) => t(formatCount(loss, "place"), `${loss} 个名次`),
    getBestMoves: ({ path }) => path.slice(1),
    computeLoss: (before, after) =>
      getPreviousPlayerRank(after.answer.place, after.scene.scenario.rules.players) - before.answer.place,
  },
};
