import { t } from "../core/text/text.ts";

export const MY_BOARDS = {
  introduction: t(
    "Boards stay in this browser until you delete them or clear its site data. One that is too large for a link is kept automatically.",
    "棋盘会一直保存在这个浏览器里，直到你删除它或清除网站数据。放不进链接的大棋盘会自动保存。",
  ),
  keep: t("Keep the current board", "保存当前棋盘"),
  kept: t("Kept", "已保存"),
  empty: t("No boards yet.", "还没有保存的棋盘。"),
  open: t("Open", "打开"),
  saveFile: t("Save as a file", "另存为文件"),
  delete: t("Delete", "删除"),
  confirmDelete: t("Delete permanently", "永久删除"),
  cancel: t("Cancel", "取消"),
};
