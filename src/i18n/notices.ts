import { formatCount, formatNumber, joinSentences, type Text, t } from "../core/text/text.ts";

const formatMoves = (moveCount: number): Text => t(formatCount(moveCount, "move"), `${formatNumber(moveCount)} 步`);

export const NOTICE = {
  label: t("Notice", "通知"),
  takenBack: (moveCount: number): Text =>
    t(`${formatMoves(moveCount).en} taken back.`, `已撤回 ${formatMoves(moveCount).zh}。`),
  takenBackByEdit: (moveCount: number): Text =>
    t(
      `That edit changes your game: ${formatMoves(moveCount).en} taken back.`,
      `这次修改会改变已走的步，已撤回 ${formatMoves(moveCount).zh}。`,
    ),
  undo: t("Undo that", "撤销修改"),
  quizReset: t("Your predictions start again.", "预测成绩已清零。"),
  newGame: (savedMoveCount: number): Text =>
    joinSentences(
      t("New rules, so a new game.", "规则变了，开始新的一局。"),
      savedMoveCount > 0 &&
        t(
          `Go back to find your game of ${formatMoves(savedMoveCount).en}.`,
          `切换回去可以继续原来的 ${formatMoves(savedMoveCount).zh}。`,
        ),
    ),
  resumedGame: (moveCount: number): Text =>
    moveCount > 0
      ? t(
          `Back to your game of ${formatMoves(moveCount).en} under these rules.`,
          `回到这种规则下已走 ${formatMoves(moveCount).zh}的那一局。`,
        )
      : t("A new game, on the board that you had under these rules.", "开始新的一局，沿用这种规则下原来的棋盘。"),
  useLastBoard: t("Use the last board instead", "改用刚才的棋盘"),
  replacedGame: (moveCount: number): Text =>
    t(
      `Another board replaced your game of ${formatMoves(moveCount).en}.`,
      `新棋盘替换了已走 ${formatMoves(moveCount).zh}的那一局。`,
    ),
};
