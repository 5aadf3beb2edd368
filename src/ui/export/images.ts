import { type Context2D, drawText, getFont } from "../../canvas/draw.ts";
import { getBoardTheme } from "../../canvas/theme.ts";
import { PAINTERS } from "../../canvas/Viewport.tsx";
import { getAlgorithmEntry } from "../../core/registry.ts";
import { stripBold } from "../../core/text/text.ts";
import { getState } from "../../store/app-store.ts";
import { selectLanguage } from "../../store/selectors.ts";

const BOARD_GAP_PX = 6;
const CAPTION = { fontSize: 17, lineHeight: 23, lineCount: 3, margin: 14 };

const getBoardSurfaces = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(".surface")];

/** Creates a canvas `outputWidth` pixels wide that fits the visible boards in a row, plus captions if `hasCaption`. */
export function createExportContext(outputWidth: number, hasCaption: boolean): Context2D {
  const width = getBoardSurfaces().reduce((sum, { clientWidth }) => sum + clientWidth + BOARD_GAP_PX, -BOARD_GAP_PX);
  const height =
    getBoardSurfaces()[0].clientHeight + (hasCaption ? CAPTION.lineCount * CAPTION.lineHeight + CAPTION.margin : 0);
  const scale = outputWidth / width;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.round(outputWidth),
    height: Math.round(height * scale),
  });
  const ctx = canvas.getContext("2d", { willReadFrequently: true }) as Context2D;
  ctx.scale(scale, scale);
  return ctx;
}

function drawCaption(ctx: Context2D, runIndex: number, top: number, width: number): void {
  const state = getState();
  const lang = selectLanguage(state);
  ctx.font = getFont(CAPTION.fontSize * Math.min(1, 0.45 + width / 1200), 500);
  ctx.textAlign = "left";
  ctx.textBaseline = "top";
  ctx.fillStyle = getBoardTheme().colors.text;
  const lines = [""];
  for (const { segment, isWordLike } of new Intl.Segmenter(lang, { granularity: "word" }).segment(
    stripBold(state.views[runIndex].narration[lang]),
  )) {
    if (isWordLike && ctx.measureText(lines[lines.length - 1] + segment).width > width - 2.5 * CAPTION.margin)
      lines.push("");
    lines[lines.length - 1] += segment;
  }
  lines.forEach((line, index) => {
    ctx.fillText(line, CAPTION.margin, top + CAPTION.margin / 2 + index * CAPTION.lineHeight);
  });
}

/** Paints the boards at timestamp `now`. Returns whether any animation is still running at that time. */
export function paintBoards(ctx: Context2D, now: number, hasCaption: boolean): boolean {
  let isAnimating = false;
  ctx.save();
  ctx.fillStyle = getBoardTheme().colors.background;
  ctx.fillRect(0, 0, 1e4, 1e4);
  getBoardSurfaces().forEach((surface, runIndex) => {
    const { clientWidth: width, clientHeight: height } = surface;
    ctx.save();
    ctx.beginPath();
    ctx.rect(0, 0, width, height);
    ctx.clip();
    ctx.fillStyle = getComputedStyle(surface.closest(".board") as Element).backgroundColor;
    ctx.fill();
    isAnimating = PAINTERS.get(surface)?.(ctx, now) === true || isAnimating;
    ctx.restore();
    if (getBoardSurfaces().length > 1) {
      ctx.font = getFont(15, 650);
      drawText(
        ctx,
        getAlgorithmEntry(getState().views[runIndex].scene.scenario).title[selectLanguage(getState())],
        width / 2,
        16,
        getBoardTheme().colors.text,
        getBoardTheme().colors.background,
      );
    }
    if (hasCaption) drawCaption(ctx, runIndex, height, width);
    ctx.translate(width + BOARD_GAP_PX, 0);
  });
  ctx.restore();
  return isAnimating;
}

const PNG_WIDTH_PX = 2400;

export function renderPng(): Promise<Blob> {
  const ctx = createExportContext(PNG_WIDTH_PX, false);
  paintBoards(ctx, Number.POSITIVE_INFINITY, false);
  return new Promise((resolve, reject) =>
    ctx.canvas.toBlob((blob) =>
      blob
        ? resolve(blob)
        : reject(new Error(`Could not encode the ${ctx.canvas.width} × ${ctx.canvas.height} canvas as a PNG.`)),
    ),
  );
}
