import { charactersOf } from './characters.ts';

/** A block of lines is about this many times as wide as it is tall. */
const ASPECT_RATIO = 2;
/** The longest word that is left whole, in ems, if it has a hyphen and if it has none. */
const LONGEST_HYPHENATED = 7;
const LONGEST_WORD = 10.5;
/** A hyphen, a dash or a soft hyphen, with a letter or a digit on each side. */
const HYPHEN = /[\p{L}\p{M}\p{N}][-\u2010\u2013\u2014\u00AD](?=[\p{L}\p{N}])/gu;

type Measure = (line: string) => number;

/** A soft hyphen shows only at the end of a line. */
const shown = (line: string): string => line.replace(/\u00AD$/, '-').replaceAll('\u00AD', '');

/** Breaks a long word at the hyphen that is nearest its middle, and a very long one with no hyphen at the middle. */
function broken(word: string, emsOf: Measure): string[] {
  const ems = emsOf(shown(word));
  if (ems <= LONGEST_HYPHENATED || word.includes(' ')) return [word];
  const widest = (halves: string[]): number => Math.max(...halves.map((half) => emsOf(shown(half))));
  const [best] = Array.from(word.matchAll(HYPHEN), ({ index, 0: { length } }) => [
    word.slice(0, index + length),
    word.slice(index + length),
  ]).toSorted((a, b) => widest(a) - widest(b));
  if (best) return best.flatMap((half) => broken(half, emsOf));
  if (ems <= LONGEST_WORD) return [word];
  const characters = charactersOf(word);
  const middle = Math.ceil(characters.length / 2);
  return [characters.slice(0, middle).join(''), characters.slice(middle).join('')];
}

/** Breaks at spaces into lines of about equal length. Only a long word is broken inside. */
export function wrap(text: string, emsOf: Measure): string[] {
  const total = emsOf(text);
  const target = total / Math.max(1, Math.floor(Math.sqrt(total / ASPECT_RATIO) + 0.55));
  const [first, ...words] = text.split(' ');
  const lines = [first];
  for (const word of words) {
    const line = lines[lines.length - 1];
    const longer = `${line} ${word}`;
    if (emsOf(longer) - target < Math.min(target - emsOf(line), target / 3)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.flatMap((line) => broken(line, emsOf)).map(shown);
}
