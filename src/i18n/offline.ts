import { t } from "../core/text/text.ts";

export const OFFLINE = {
  caching: t("Saving this site in the browser…", "正在把本站保存到浏览器…"),
  ready: t(
    "This site now works with no network. Your browser's menu can also install it as an app.",
    "本站现在没有网络也能使用。还可以在浏览器菜单里把它安装为应用。",
  ),
  unavailable: t(
    "This browser cannot keep the site here: that needs HTTPS, and storage.",
    "浏览器无法在这里保存本站：这需要 HTTPS 和存储权限。",
  ),
  packs: { physics: t("Physics, about 2 MB", "物理引擎，约 2 MB"), python: t("Python, about 6 MB", "Python，约 6 MB") },
  keep: { physics: t("Keep Physics", "保存物理引擎"), python: t("Keep Python", "保存 Python") },
  kept: t("✓ Kept", "✓ 已保存"),
  downloading: t("Downloading", "正在下载"),
  failed: t("The download failed. Check the connection and the free space.", "下载失败，请检查网络和剩余空间。"),
  singleFile: t(
    "For a USB stick there is one file that runs by itself, with everything but Python.",
    "如果要放进 U 盘，可以下载单文件版：除 Python 外功能齐全，打开即用。",
  ),
  download: t("Download the single file", "下载单文件版"),
};

export const FILE_SHARE = {
  explanation: t(
    "This page is a file, so it has no address. Send a copy that opens at this board:",
    "本页是一个文件，没有网址。请发送一份直接打开这个棋盘的副本：",
  ),
  saveCopy: t("Save a copy to send", "保存副本"),
  pasteHelp: t(
    "Or send this text. Pasting it into any Sticks & Stones page opens it.",
    "也可以发送这段文字，把它粘贴到任何一份 Sticks & Stones 页面里即可打开。",
  ),
};
