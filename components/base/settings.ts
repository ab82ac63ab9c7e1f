import type { ComplexAttributeConverter } from 'lit';
import { clamp } from '../../src/math/scalar.ts';

/**
 * How an attribute or property is read. An attribute's text reaches the property's setter unchanged, and is parsed
 * there.
 */
export class Setting<Value> implements ComplexAttributeConverter {
  constructor(
    readonly fallback: Value,
    /** For the warning. */
    readonly accepts: string,
    /** Undefined for an unusable value. */
    readonly parse: (value: unknown) => Value | undefined,
  ) {}

  fromAttribute(text: string | null): string | null {
    return text;
  }
}

const EDGES = /^[\s"'`´‘’‚‛“”„‟«»‹›′″\u200B]+|[\s"'`´‘’‚‛“”„‟«»‹›′″\u200B]+$/g;
const LONE_CURLY_QUOTE = /^[‘’‚“”„«»″][^‘’‚“”„«»″]*$/;

/** As a person or an editor might have written it, to one plain spelling. */
function tidy(value: unknown): string {
  return String(value)
    .replaceAll(EDGES, '')
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .replaceAll(/[‐-―−]/g, '-')
    .toLowerCase();
}

function toNumber(value: unknown): number | undefined {
  const text = tidy(value).replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(text) ? Number(text) : undefined;
}

/** The first value is the default. */
export function choice<Value extends string>(values: readonly Value[]): Setting<Value> {
  return new Setting(values[0], values.map((value) => `"${value}"`).join(', '), (value): Value | undefined => {
    const name = tidy(value).replaceAll(/[\s_-]+/g, '-');
    return name === '' ? values[0] : values.find((each) => each === name);
  });
}

export function fraction(fallback: number): Setting<number> {
  return new Setting(fallback, 'a number from 0 to 1, or a percentage', (value): number | undefined => {
    const text = tidy(value);
    if (text === '') return fallback;
    const number = toNumber(text.replace(/%$/, ''));
    return number === undefined ? undefined : clamp(text.endsWith('%') ? number / 100 : number, 0, 1);
  });
}

/** Present means true, as in HTML, unless it plainly says no. */
export const FLAG = new Setting(
  false,
  'no value, "true" or "false"',
  (value): boolean => !['false', '0', 'no', 'off'].includes(tidy(value)),
);

export const INTEGER = new Setting<number | null>(null, 'a whole number', (value): number | null | undefined => {
  if (tidy(value) === '') return null;
  const number = toNumber(value);
  return Number.isSafeInteger(number) ? number : undefined;
});

/** A whole number in a range. */
export function count(fallback: number, least: number, most: number): Setting<number> {
  return new Setting(fallback, `a whole number from ${least} to ${most}`, (value): number | undefined => {
    const number = tidy(value) === '' ? fallback : toNumber(value);
    return number === undefined ? undefined : clamp(Math.round(number), least, most);
  });
}

export const SECONDS = new Setting<number | null>(null, 'a number of seconds', (value): number | null | undefined => {
  if (tidy(value) === '') return null;
  const number = toNumber(tidy(value).replace(/\s*s$/, ''));
  return Number.isFinite(number) ? Math.max(number as number, 0) : undefined;
});

export const TEXT = new Setting('', 'text', (value): string => String(value).trim());

export const ADDRESS = new Setting('', 'an address', (value): string => String(value).replaceAll(EDGES, ''));

export function warningFor(tag: string, attribute: string, value: unknown, { accepts }: Setting<unknown>): string {
  const shown =
    typeof value === 'string'
      ? `"${value.slice(0, 60)}"`
      : typeof value === 'number'
        ? value
        : `of type ${typeof value}`;
  const cause =
    typeof value === 'string' && LONE_CURLY_QUOTE.test(value)
      ? ' Its curly quotes split it at a space: use straight ones.'
      : '';
  return `<${tag}>: cannot use ${attribute} ${shown}, so the default applies. It accepts ${accepts}.${cause}`;
}
