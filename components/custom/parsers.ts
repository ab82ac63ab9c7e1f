import type { Parser } from '../settings/parsers.ts';

/**
 * Parses the words to cast. No word starts with a closing quote, so a pair of those was added by an editor and is
 * removed. Any other quote is the author's own, and stays.
 */
export const WORDS: Parser<string> = {
  accepts: 'text',
  parse(value): string | undefined {
    const text = String(value);
    return /^[”″]/.test(text) ? /^.(.*)[”″]$/s.exec(text)?.[1] : text;
  },
};

/** Gives the attribute value that `WORDS` reads back as exactly what the user typed. */
export const escapeWords = (typed: string): string => (/^[”″]/.test(typed) ? `”${typed}”` : typed);
