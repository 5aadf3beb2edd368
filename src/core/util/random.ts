const HALF_RANGE = 2 ** 24;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;

/**
 * Uniform in [0, 1): the 48-bit linear congruential generator of `java.util.Random`. Saved links depend on its
 * exact output.
 */
export function createSeededRandom(seed: number): () => number {
  const scrambled = BigInt.asUintN(48, BigInt(seed) ^ 0x5deece66dn);
  // The state is kept in two halves of 24 bits, so that every product is exact in a double.
  let high = Number(scrambled >> 24n);
  let low = Number(scrambled & 0xffffffn);

  function getNextBits(bitCount: number): number {
    const product = low * MULTIPLIER_LOW + 0xb;
    const carry = Math.floor(product / HALF_RANGE);
    high = (Math.imul(high, MULTIPLIER_LOW) + Math.imul(low, MULTIPLIER_HIGH) + carry) & (HALF_RANGE - 1);
    low = product - carry * HALF_RANGE;
    return (high << (bitCount - 24)) | (low >>> (48 - bitCount));
  }

  return () => (getNextBits(26) * 2 ** 27 + getNextBits(27)) / 2 ** 53;
}
