import { ValidationError } from "../../core/errors.ts";
import { MAX_TERRAIN_VALUE } from "../../core/hopscotch/court.ts";
import { normalizeTerrainLayer } from "../../core/hopscotch/edits.ts";
import { parseNumberOrText } from "../../core/scenario/link.ts";
import { splitIntoRows } from "../../core/scenario/schema.ts";
import { normalizeTypography, type Text } from "../../core/text/text.ts";
import { TERRAIN } from "../../i18n/terrain.ts";
import { requireInteger } from "./form-input.ts";

/** One line per row of the court. */
export const formatTerrainText = (values: number[], rows: number, cols: number): string =>
  splitIntoRows(values.length > 0 ? values : new Array<number>(rows * cols).fill(0), cols)
    .map((row) => row.join(" "))
    .join("\n");

/** Accepts white space, commas, semicolons and brackets as separators. Empty text clears the layer. */
export function parseTerrainText(label: Text, text: string, cellCount: number): number[] {
  const tokens = normalizeTypography(text).match(/[^\s,;、[\]{}]+/g) ?? [];
  const values = tokens.map((token, cell) =>
    requireInteger(TERRAIN.listItem(label, cell), parseNumberOrText(token), 0, MAX_TERRAIN_VALUE),
  );
  if (values.length === 0 || values.length === cellCount) return normalizeTerrainLayer(values);
  const { en, zh } = TERRAIN.wrongLength(label, cellCount, values.length);
  throw new ValidationError(en, zh);
}
