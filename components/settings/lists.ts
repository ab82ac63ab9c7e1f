// Settings that hold several values. Each is kept as tidied text, so that it can be compared, reflected and put in a link.
import { COLOUR, normalise, type Parser, unquote } from './parsers.ts';

const quoted = (values: readonly string[]): string => values.map((value) => `"${value}"`).join(', ');

/** Parses some of a list of keywords, and gives them in that list's order, between spaces. */
export function someOf(values: readonly string[]): Parser<string> {
  return {
    accepts: `any of ${quoted(values)}, between spaces`,
    parse(value, skip): string {
      const words = normalise(value)
        .split(/[\s,;|+/]+/)
        .map(unquote)
        .filter((word) => word !== '');
      for (const word of words) if (!values.includes(word)) skip?.(word);
      return values.filter((each) => words.includes(each)).join(' ');
    },
  };
}

/** Splits at each separator that is not inside brackets. */
function splitOutsideBrackets(text: string, separators: RegExp): string[] {
  const items = [''];
  let depth = 0;
  for (const character of text) {
    if (character === '(') depth++;
    if (character === ')') depth = Math.max(depth - 1, 0);
    if (depth === 0 && separators.test(character)) items.push('');
    else items[items.length - 1] += character;
  }
  return items.map(unquote).filter((item) => item !== '');
}

/** The colours in a value that `COLOURS` has parsed. */
export const coloursIn = (list: string): string[] => splitOutsideBrackets(list, /[,;|]/);

export const COLOURS: Parser<string> = {
  accepts: 'CSS colours, between commas',
  parse(value, skip): string {
    // "light blue" is one colour, and "red blue" is two.
    const items = coloursIn(unquote(value)).flatMap((item) => {
      const words = splitOutsideBrackets(item, /\s/);
      return !COLOUR.parse(item) && words.some((word) => COLOUR.parse(word)) ? words : [item];
    });
    for (const item of items) if (!COLOUR.parse(item)) skip?.(item);
    return items.flatMap((item) => COLOUR.parse(item) ?? []).join(', ');
  },
};
