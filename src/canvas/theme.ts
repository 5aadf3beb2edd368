/** Every color is "#rrggbb", so that an alpha suffix can be appended. */
export interface BoardPalette {
  /** The strongest contrast with the board: white on a dark board. */
  foreground: string;
  /** For outlines and plates that separate a mark from what lies under it. */
  background: string;
  text: string;
  mutedText: string;
  /** Text on a bright fill, in both themes. */
  dark: string;
  gold: string;
  green: string;
  blue: string;
  error: string;
}

export interface BoardTheme {
  /** True in Present, because a projector washes out a dark board. */
  isLight: boolean;
  /** The root font size ÷ 16. Multiplies the size of canvas text and strokes. */
  scale: number;
  colors: BoardPalette;
}

const DARK_PALETTE: BoardPalette = {
  foreground: "#ffffff",
  background: "#14211d",
  text: "#f4f1e8",
  mutedText: "#aab3bd",
  dark: "#14211d",
  gold: "#ffd75e",
  green: "#6fdcab",
  blue: "#7cc7ff",
  error: "#ff7a6e",
};

const LIGHT_PALETTE: BoardPalette = {
  foreground: "#101614",
  background: "#ffffff",
  text: "#101614",
  mutedText: "#454d49",
  dark: "#14211d",
  gold: "#a35f00",
  green: "#0a7346",
  blue: "#0b5cc4",
  error: "#c42414",
};

let theme: BoardTheme = { isLight: false, scale: 1, colors: DARK_PALETTE };

/** Cheap enough to call per item. After a change, every board receives a new `size`, which invalidates its layout. */
export const getBoardTheme = (): BoardTheme => theme;

export function setBoardTheme(isLight: boolean, scale: number): void {
  theme = { isLight, scale, colors: isLight ? LIGHT_PALETTE : DARK_PALETTE };
}
