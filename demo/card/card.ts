// What a card holds, and how each field is read from the text that someone typed.
import { charactersOf } from '../../components/custom/characters.ts';
import { type Language, matchLanguage } from '../../components/locales/languages.ts';
import { choice, unquote } from '../../components/settings/parsers.ts';
import { PALETTE_NAMES, type PaletteName } from '../../src/specimens/rainbow-cake/stripes.ts';
import { MAX_AGE } from '../../src/toys/cake/constants.ts';

/** In the order of a link. The message is the longest, so it goes last, where a cut takes nothing else with it. */
export const FIELDS = ['lang', 'to', 'age', 'palette', 'from', 'message'] as const;
export type Field = (typeof FIELDS)[number];
export type Fields = Partial<Record<Field, string>>;

/** The most characters in each text, counted as a person would count them. */
export const MAX_LENGTHS = { to: 40, from: 40, message: 400 } as const;
export type TextField = keyof typeof MAX_LENGTHS;

/** One character can hold any number of accents. No real text averages more UTF-16 code units than this. */
const MAX_UNITS_PER_CHARACTER = 16;
/** Control codes, overrides of the writing direction, and the remains of a character that was broken. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Cs}\u202A-\u202E\uFFFD]/gu;
const AGE = /^(\d+)(?:[.,]0+)?(?:st|nd|rd|th|[歳才岁歲]|\s+\p{L}[\p{L}\s]*)?[.,;!)]*$/iu;

export interface Card {
  /** Null leaves the language to the reader's browser. */
  readonly lang: Language | null;
  readonly to: string;
  readonly age: number | null;
  readonly palette: PaletteName;
  readonly from: string;
  readonly message: string;
}

export const isTextField = (name: string): name is TextField => name in MAX_LENGTHS;

/** Gives a text as the card shows it: a name on one line, and a message with at most one blank line in a row. */
export function tidy(field: TextField, written: string): string {
  const lines = written
    .split(/\r\n|[\n\r\v\u2028\u2029]/)
    .map((line) => line.replaceAll('\t', ' ').replaceAll(UNPRINTABLE, '').replaceAll(/ +/g, ' ').trim());
  const text = lines.join('\n').normalize().trim();
  return field === 'message' ? text.replaceAll(/\n{3,}/g, '\n\n') : text.replaceAll(/\n+/g, ' ');
}

/** Counts a tidied text's characters. */
export const lengthOf = (text: string): number =>
  Math.max(charactersOf(text.slice(0, 20_000)).length, Math.ceil(text.length / MAX_UNITS_PER_CHARACTER));

function shorten(text: string, length: number): string {
  const start = charactersOf(text.slice(0, (length - 1) * MAX_UNITS_PER_CHARACTER)).slice(0, length - 1);
  return `${start.join('').trimEnd()}…`;
}

/** Reads `40`, `40th` or `40 years`, in Western, full-width or Arabic digits. Null if it is no age that a cake has. */
function toAge(written: string): number | null {
  const text = unquote(written)
    .normalize('NFKC')
    .replaceAll(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const age = Number(AGE.exec(text)?.[1]);
  return age >= 1 && age <= MAX_AGE ? age : null;
}

/** Makes a card of the fields that can be used, and lists the others. A message that is too long keeps its start. */
export function toCard(fields: Fields): { card: Card; refused: Field[] } {
  const refused: Field[] = [];
  const textOf = (field: TextField): string => {
    const text = tidy(field, fields[field] ?? '');
    if (lengthOf(text) <= MAX_LENGTHS[field]) return text;
    refused.push(field);
    return field === 'message' ? shorten(text, MAX_LENGTHS.message) : '';
  };
  const to = textOf('to');
  const age = toAge(fields.age ?? '');
  if (age === null && fields.age?.trim()) refused.push('age');
  const palette = choice(PALETTE_NAMES).parse(fields.palette?.replace(/[.,;!)]+$/, '') ?? '');
  if (palette === undefined) refused.push('palette');
  const lang = fields.lang?.trim() ? (matchLanguage(fields.lang) ?? 'en') : null;
  return {
    card: { lang, to, age, palette: palette ?? 'rainbow', from: textOf('from'), message: textOf('message') },
    refused,
  };
}

/** The reverse of `toCard`. It leaves out what is the default. */
export const toFields = ({ lang, age, palette, ...texts }: Card): Fields => ({
  ...texts,
  lang: lang ?? '',
  age: String(age ?? ''),
  palette: palette === 'rainbow' ? '' : palette,
});

/** The first of the browser's languages that the card is written in. */
export const browserLanguage = (): Language => navigator.languages.map(matchLanguage).find(Boolean) ?? 'en';
