import { MAX_CHARACTERS } from './limits.ts';

/** No text that can be cast comes near this many UTF-16 code units. */
const MAX_CODE_UNITS = 2000;

/**
 * Splits text into characters as a person would count them. Firefox before 125 has no segmenter, so there a character
 * is one code point with its accents.
 */
export const charactersOf = (text: string): string[] =>
  'Segmenter' in Intl
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : (text.match(/.\p{M}*/gsu) ?? []);

/** Gives text as it is cast: composed, and with single spaces between its words. */
export const tidied = (written: string): string => written.normalize().replaceAll(/\s+/g, ' ').trim();

export function isTooLong(written: string): boolean {
  const text = tidied(written);
  return text.length > MAX_CODE_UNITS || charactersOf(text).length > MAX_CHARACTERS;
}
