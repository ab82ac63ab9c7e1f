import { MAX_CHARACTERS } from '../../components/study/custom/limits.ts';
import type { Field } from './fields.ts';

const MAX_TEXT = 500;

function numberError([least, most, step]: NonNullable<Field['range']>, number: number): string | null {
  const isWhole = step >= 1;
  const isValid = number >= least && number <= most && (!isWhole || Number.isInteger(number));
  return isValid ? null : `${isWhole ? 'A whole' : 'A'} number from ${least} to ${most}.`;
}

/** A snippet's colour must stand alone: it may neither end its declaration nor depend on the page. */
const isColour = (text: string): boolean => CSS.supports('color', text) && !/[;{}]|\b(var|env|attr)\(/i.test(text);

const isAddress = (text: string): boolean => /^https?:$/.test(URL.parse(text, 'https://example.org')?.protocol ?? '');

const characterCount = (text: string): number => [...new Intl.Segmenter().segment(text.replaceAll(/\s+/g, ' '))].length;

/** Says what is wrong with a normalised value, or gives null if it can be used. */
export function validationError({ name, kind, options, range }: Field, value: string): string | null {
  if (value === '') return null;
  if (value.length > MAX_TEXT) return `At most ${MAX_TEXT} characters.`;
  if (name === 'text' && characterCount(value) > MAX_CHARACTERS) return `At most ${MAX_CHARACTERS} characters.`;
  if (kind === 'choice' && !options?.includes(value)) return 'Not one of the choices.';
  if (kind === 'flag' && value !== 'on') return 'Either on or off.';
  if (kind === 'colour' && !isColour(value)) return 'A CSS colour, such as hotpink or #ff69b4.';
  if (kind === 'address' && !isAddress(value)) return 'A path, or an http or https address.';
  return range ? numberError(range, Number(value)) : null;
}

/** Gives what was typed in the form that goes into a snippet. The default becomes empty. */
export function normalise({ kind, fallback }: Field, typed: string): string {
  let value = typed.trim();
  const number = Number(value.replace(',', '.').replace(/\s*px$/, ''));
  if (kind === 'number' && value !== '' && Number.isFinite(number)) value = String(number);
  if (kind === 'colour' && /^([\da-f]{3}){1,2}$/i.test(value)) value = `#${value}`;
  return value === fallback ? '' : value;
}
