export const STICK_COLOURS = ["#ea4f52", "#4392f7", "#35bb7d", "#f6c833", "#ae73ee", "#fa8a32"];
export const getStickColour = (colorIndex: number): string => STICK_COLOURS[colorIndex % STICK_COLOURS.length];
