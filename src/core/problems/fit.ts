import { ValidationError } from "../errors.ts";
import type { Text } from "../text/text.ts";

/** Throws `reason` unless `isSatisfied`: a condition for a board to be an instance of a problem. */
export function assertFit(isSatisfied: boolean, reason: Text): asserts isSatisfied {
  if (!isSatisfied) throw new ValidationError(reason.en, reason.zh);
}
