import { CAMERA_ORBIT } from '../../components/settings/camera-orbit.ts';
import { COLOURS, coloursIn, someOf } from '../../components/settings/lists.ts';
import type { Parser } from '../../components/settings/parsers.ts';
import { matchLanguage } from '../../components/locales/languages.ts';
import { MAX_CHARACTERS } from '../../components/custom/limits.ts';
import { EMPTY_LIST, type Field, isShare } from './fields.ts';

const MAX_TEXT = 500;

function numberError([least, most, step]: NonNullable<Field['range']>, number: number): string | null {
  const isWhole = step >= 1;
  const isValid = number >= least && number <= most && (!isWhole || Number.isInteger(number));
  return isValid ? null : `${isWhole ? 'A whole' : 'A'} number from ${least} to ${most}.`;
}

/** A snippet's colour must stand alone: it may neither end its declaration nor depend on the page. */
const isColour = (text: string): boolean =>
  CSS.supports('color', text) &&
  text.split('(').length === text.split(')').length &&
  !/[;{}<]|\/\*|\b(var|env|attr)\(|^(inherit|initial|unset|revert)/i.test(text);

const isAddress = (text: string): boolean => /^https?:$/.test(URL.parse(text, 'https://example.org')?.protocol ?? '');

const characterCount = (text: string): number => [...new Intl.Segmenter().segment(text.replaceAll(/\s+/g, ' '))].length;

/** The element's own parser for a field that holds several values. */
function parserOf({ kind, options = [] }: Field): Parser<string> | null {
  return kind === 'list' ? someOf(options) : kind === 'colours' ? COLOURS : kind === 'orbit' ? CAMERA_ORBIT : null;
}

/** Gives a value of several items as the element would tidy it, or null if the element would pass over any. */
function tidied(field: Field, value: string): string | null {
  const parser = parserOf(field);
  if (!parser || (field.canBeEmpty && value === EMPTY_LIST)) return value;
  const skipped: string[] = [];
  const parsed = parser.parse(value, (item) => skipped.push(item));
  return skipped.length > 0 ? null : (parsed ?? '');
}

/** Says what is wrong with a normalised value, or gives null if it can be used. */
export function validationError(field: Field, value: string): string | null {
  const { name, kind, options, range } = field;
  if (value === '') return null;
  if (value.length > MAX_TEXT) return `At most ${MAX_TEXT} characters.`;
  if (name === 'text' && characterCount(value) > MAX_CHARACTERS) return `At most ${MAX_CHARACTERS} characters.`;
  if (kind === 'choice' && !options?.includes(value)) return 'Not one of the choices.';
  if (kind === 'flag' && value !== 'on') return 'Either on or off.';
  if (kind === 'colour' && !isColour(value)) return 'A CSS colour, such as hotpink or #ff69b4.';
  if (kind === 'colours' && !(tidied(field, value) && coloursIn(value).every(isColour)))
    return 'CSS colours between commas, such as #f26, orange, gold.';
  if (kind === 'orbit' && !tidied(field, value)) return 'A turn, a tilt and a distance, such as -20deg 75deg 90%.';
  if (kind === 'list' && !tidied(field, value)) return 'Not among the choices.';
  if (kind === 'address' && !isAddress(value)) return 'A path, or an http or https address.';
  return range ? numberError(range, Number(value)) : null;
}

/** Gives what was typed in the form that goes into a snippet. The default becomes empty. */
export function normalise(field: Field, typed: string): string {
  const { kind, fallback } = field;
  let value = tidied(field, typed.trim()) ?? typed.trim();
  const digits = value.normalize('NFKC').replace(',', '.');
  const isPercentage = isShare(field) && /\d\s*%$/.test(digits);
  const number = isPercentage ? Number(digits.slice(0, -1)) / 100 : Number(digits.replace(/(?<=\d)\s*px$/i, ''));
  if (field.name === 'lang') value = matchLanguage(value) ?? value;
  if (kind === 'number' && value !== '' && Number.isFinite(number)) value = String(number);
  if (kind === 'colour' && /^([\da-f]{3}){1,2}$/i.test(value)) value = `#${value}`;
  return value === fallback ? '' : value;
}
