import { LoadError } from "../core/errors.ts";
import { t } from "../core/text/text.ts";

export const MY_BOARDS_LABEL = t("My boards", "我的棋盘");

export const STORAGE_WRITE_ERROR = new LoadError(
  "The browser will not store this board. Export it before you close this tab.",
  "浏览器不允许保存这个棋盘。关闭标签页前请先导出。",
);

export const STORAGE_FULL_ERROR = new LoadError(
  "The browser's storage is full, so this board was not saved. Export it, or delete a board in My boards.",
  "浏览器的存储空间已满，这个棋盘没有保存。请将它导出，或在“我的棋盘”中删除一个棋盘。",
);

export const STORAGE_ACCESS_ERROR = new LoadError(
  "The browser denies access to your stored boards. Allow this site to store data, then reload.",
  "浏览器拒绝访问已保存的棋盘。请允许本网站存储数据，然后刷新。",
);

export const SESSION_WRITE_ERROR = new LoadError(
  "The browser will not store the board that you just left, so a reload would lose it. Go back and export it first.",
  "浏览器不允许保存你刚离开的棋盘，刷新后它会丢失。请先返回并导出。",
);

export const RECORD_NOT_FOUND_ERROR = new LoadError(
  "This address names a board that was deleted, or is kept only in the browser that made it. Ask for it as a file.",
  "这个地址指向的棋盘已被删除，或只保存在创建它的浏览器里。请向对方索要文件。",
);
