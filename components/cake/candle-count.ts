import { MAX_AGE } from '../../src/toys/cake/constants.ts';
import { count, type Parser } from '../settings/parsers.ts';

/**
 * Parses and clamps a count of candles. Whoever asks for 40 wants a 40th birthday, so it warns of too many, and names
 * `age`.
 */
export function candleCount(least: number, most: number): Parser<number> {
  const [unclamped, clamped] = [count(least, Infinity), count(least, most)];
  let lastRefused = 0;
  return {
    ...clamped,
    parse(value): number | null | undefined {
      const wanted = unclamped.parse(value) ?? 0;
      // Frameworks set the same value on every render, and one warning is enough.
      if (wanted > most && wanted !== lastRefused) {
        lastRefused = wanted;
        const remedy = `For numeral candles, use age="${Math.min(wanted, MAX_AGE)}".`;
        console.warn(`<jelly-cake>: candles="${wanted}" gives ${most}, the most that fit. ${remedy}`);
      }
      return clamped.parse(value);
    },
  };
}
