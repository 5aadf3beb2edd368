import type { CellStatus } from "../../core/hopscotch/render-state.ts";
import { type BoardPalette, getBoardTheme } from "../theme.ts";

/** Every color is "#rrggbb", so that an alpha suffix can be appended. */
interface PavementPalette {
  pavement: string;
  chalk: string;
  /** The colors of cell numbers, indexed by cell modulo their count. */
  pastels: string[];
  stone: string;
  ground: string;
  heightText: string;
  statusFills: Record<CellStatus, string>;
  /** From low to high energy. Lightness is monotonic, so the ramp is readable in greyscale. */
  heatRamp: string[];
  /** Open cells of a bitmap, from low to high terrain values. */
  terrainRamp: string[];
  /** Blocked cells of a bitmap. */
  blocked: string;
  /** Settled cells of a bitmap, which need more contrast than `statusFills.done`. */
  doneSample: string;
}

export type CourtPalette = BoardPalette & PavementPalette;

const DARK_PAVEMENT: PavementPalette = {
  pavement: "#2a2f36",
  chalk: "#f4f1e8",
  pastels: ["#ffa3c0", "#94d2ff", "#ffe08f", "#a2eec2", "#cfb5ff"],
  stone: "#f08a6c",
  ground: "#84aa80",
  heightText: "#bfe0b4",
  statusFills: { done: "#515964", waiting: "#25608a", win: "#236f53", lose: "#7a3b41" },
  heatRamp: ["#233a55", "#33416b", "#4d4478", "#69477c", "#854b79", "#9e516f", "#a9545c", "#ab5a42"],
  terrainRamp: ["#373d45", "#3f4b47", "#485a4b", "#536a50", "#607b57", "#708d60"],
  blocked: "#14171b",
  doneSample: "#69727e",
};

const LIGHT_PAVEMENT: PavementPalette = {
  pavement: "#ffffff",
  chalk: "#1b2026",
  pastels: ["#b3124f", "#0b56b3", "#855000", "#08683e", "#6231b8"],
  stone: "#d9532c",
  ground: "#4f8a48",
  heightText: "#1f4d1a",
  statusFills: { done: "#d3d8de", waiting: "#a9d1fb", win: "#9fe0bd", lose: "#f7b5b0" },
  heatRamp: ["#eef5ff", "#dfe7fc", "#dcd7f7", "#e0c7ee", "#e8b7dd", "#f0a7c2", "#f39a9f", "#f08f72"],
  terrainRamp: ["#eceef0", "#d9e6d6", "#c2d9bc", "#a8c9a0", "#8db884", "#72a668"],
  blocked: "#3a4048",
  doneSample: "#aab2bc",
};

export function getCourtPalette(): CourtPalette {
  const { colors, isLight } = getBoardTheme();
  return { ...colors, ...(isLight ? LIGHT_PAVEMENT : DARK_PAVEMENT) };
}

export const getHeatIndex = ({ heatRamp }: CourtPalette, heat: number): number =>
  Math.round(heat * (heatRamp.length - 1));
