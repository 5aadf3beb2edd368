/** The point of `stick` nearest to (`x`, `y`): its fraction in [0, 1] along the stick, and its distance. */
export function findNearestPoint(
  endpoints: ArrayLike<number>,
  stick: number,
  x: number,
  y: number,
): { fraction: number; distance: number } {
  const offset = 4 * stick;
  const px = x - endpoints[offset];
  const py = y - endpoints[offset + 1];
  const dx = endpoints[offset + 2] - endpoints[offset];
  const dy = endpoints[offset + 3] - endpoints[offset + 1];
  const fraction = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy) || 0));
  return { fraction, distance: Math.sqrt((px - fraction * dx) ** 2 + (py - fraction * dy) ** 2) };
}

/** The smallest step of 1, 2 or 5 times a power of ten that is at least `minStep`. */
export function computeGridStep(minStep: number): number {
  const exponent = Math.floor(Math.log10(minStep));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((step) => step >= minStep) ?? minStep;
}
