// Adaptive-precision orientation for nearly collinear points: extended-precision floats first, then BigInt.

// Point cache, indexed by offset in `endpoints`. An entry is valid only while `cachedCoordinates` equals the point's
// coordinates, so different piles can share the cache.
let cachedCoordinates = new Float64Array(0);
/** Per coordinate, its shortest decimal representation minus its double value. */
let residuals = cachedCoordinates;
/** Indexed by the offset of x. Points with the same line id are collinear. */
let lineIds = cachedCoordinates;
let lastLineId = 0;

function cachePoint(endpoints: Float64Array, offset: number): void {
  if (cachedCoordinates.length < endpoints.length)
    [cachedCoordinates, residuals, lineIds] = [0, 0, 0].map(() => new Float64Array(endpoints.length));
  if (
    cachedCoordinates[offset] === endpoints[offset] &&
    cachedCoordinates[offset + 1] === endpoints[offset + 1] &&
    lineIds[offset] > 0
  )
    return;
  for (let i = offset; i < offset + 2; i++) {
    cachedCoordinates[i] = endpoints[i];
    residuals[i] = computeResidual(endpoints[i]);
  }
  lineIds[offset] = ++lastLineId;
}

/**
 * `computeOrientationAt` for the point C at offset `c` when the floating-point filter is inconclusive. Nearly collinear
 * piles call this millions of times.
 */
export function computeOrientationAdaptive(
  endpoints: Float64Array,
  stick: number,
  c: number,
  magnitude: number,
  span: number,
): number {
  const a = 4 * stick;
  const b = a + 2;
  cachePoint(endpoints, a);
  cachePoint(endpoints, b);
  cachePoint(endpoints, c);
  if (lineIds[a] === lineIds[b] && lineIds[a] === lineIds[c]) return 0;

  // Adding `splitter` rounds a coordinate to a 26-bit high part. High parts multiply exactly, so only the terms with
  // low parts have rounding error.
  const splitter = 2 ** 27 * magnitude;
  const abx = endpoints[b] + splitter - (endpoints[a] + splitter);
  const aby = endpoints[b + 1] + splitter - (endpoints[a + 1] + splitter);
  const acx = endpoints[c] + splitter - (endpoints[a] + splitter);
  const acy = endpoints[c + 1] + splitter - (endpoints[a + 1] + splitter);
  const lowABx = getLowPart(b, splitter) - getLowPart(a, splitter);
  const lowABy = getLowPart(b + 1, splitter) - getLowPart(a + 1, splitter);
  const lowACx = getLowPart(c, splitter) - getLowPart(a, splitter);
  const lowACy = getLowPart(c + 1, splitter) - getLowPart(a + 1, splitter);
  const lowTerms = abx * lowACy - aby * lowACx + lowABx * (acy + lowACy) - lowABy * (acx + lowACx);
  const determinant = abx * acy - aby * acx + lowTerms;
  // Each difference of low parts is at most about 2⁻²⁵ · `magnitude`; its rounding error is scaled by the other factor.
  if (Math.abs(determinant) > 2 ** -73 * magnitude * (span + 2 ** -22 * magnitude)) return Math.sign(determinant);

  const sign = Math.sign(Number(computeExactDeterminant(endpoints, stick, c)));
  if (sign === 0) {
    // A and B are distinct, so a line id that they share identifies line AB.
    if (lineIds[a] !== lineIds[b]) lineIds[a] = lineIds[b] = ++lastLineId;
    lineIds[c] = lineIds[a];
  }
  return sign;
}

/** The decimal value of cached coordinate `i` minus its high part. */
const getLowPart = (i: number, splitter: number): number =>
  cachedCoordinates[i] - (cachedCoordinates[i] + splitter - splitter) + residuals[i];

/** The shortest decimal representation of `value` minus its double value. */
function computeResidual(value: number): number {
  if (Number.isSafeInteger(value)) return 0;
  const printed = toDecimal(value);
  const stored = toDecimal(value, 30);
  return Number(`${printed.digits * 10n ** BigInt(printed.power - stored.power) - stored.digits}e${stored.power}`);
}

/** `value` as digits × 10^power: its shortest decimal representation, or the double rounded to `fractionDigits`. */
function toDecimal(value: number, fractionDigits?: number): { digits: bigint; power: number } {
  const [mantissa, exponent] = value.toExponential(fractionDigits).split("e");
  const [integerPart, fraction = ""] = mantissa.split(".");
  return { digits: BigInt(integerPart + fraction), power: Number(exponent) - fraction.length };
}

/**
 * The exact orientation determinant of `stick` and the point at `offset`, as a decimal string. Uses BigInt, so it is
 * the slowest fallback. Within the coordinate limits it neither overflows nor underflows when parsed as a double.
 */
export function computeExactDeterminant(endpoints: Float64Array, stick: number, offset: number): string {
  const { integers, power } = scaleToIntegers([
    ...endpoints.subarray(4 * stick, 4 * stick + 4),
    endpoints[offset],
    endpoints[offset + 1],
  ]);
  const [ax, ay, bx, by, cx, cy] = integers;
  return `${(bx - ax) * (cy - ay) - (by - ay) * (cx - ax)}e${2 * power}`;
}

/** The shortest decimal representations of `values` as `integers` × 10^`power`, with one `power` ≤ 0 for all. */
export function scaleToIntegers(values: number[]): { integers: bigint[]; power: number } {
  const decimals = values.map((value) =>
    Number.isSafeInteger(value) ? { digits: BigInt(value), power: 0 } : toDecimal(value),
  );
  const minPower = Math.min(0, ...decimals.map(({ power }) => power));
  return {
    integers: decimals.map(({ digits, power }) =>
      power === minPower ? digits : digits * 10n ** BigInt(power - minPower),
    ),
    power: minPower,
  };
}
