/** A random number generator, uniform in [0, 1). */
export type Random = () => number;

/** A repeatable generator: a Weyl sequence passed through a multiply-xorshift finaliser. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return (): number => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** A random number between -`reach` and `reach`. */
export const spread = (random: Random, reach: number): number => (random() * 2 - 1) * reach;

/** A random integer from `low` to `high`, inclusive. */
export const wholeBetween = (random: Random, low: number, high: number): number =>
  low + Math.floor(random() * (high - low + 1));
