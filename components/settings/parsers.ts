import { clamp } from '../../src/math/scalar.ts';

/** Reads a setting's value. It is given an attribute's text or whatever a script assigned, and treats them alike. */
export interface Parser<Value> {
  /** Completes the sentence "It accepts …" in the warning for an unusable value. */
  readonly accepts: string;
  /**
   * Returns null for a blank value, which quietly means the default, and undefined for an unusable one. A list reports
   * each item that it cannot use to `skip`, and keeps the rest.
   */
  parse(value: unknown, skip?: (item: string) => void): Value | null | undefined;
}

const OUTER_QUOTES = /^[\s"'`´‘’‚‛“”„‟«»‹›′″\u200B]+|[\s"'`´‘’‚‛“”„‟«»‹›′″\u200B]+$/g;

/** Removes the spaces and stray quotes that an editor or a CMS leaves round a value. */
export const unquote = (value: unknown): string => String(value).replaceAll(OUTER_QUOTES, '');

/** Reduces a value to one spelling: lower case, with no quotes, no accents, and only plain hyphens and digits. */
export function normalise(value: unknown): string {
  return unquote(value)
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .replaceAll(/[‐-―−]/g, '-')
    .replaceAll(/[\u0660-\u0669\u06F0-\u06F9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('\u066B', '.')
    .replaceAll('\u066A', '%')
    .toLowerCase();
}

/** Makes a parser that reads the normalised text, and takes blank text as the default. */
function lenient<Value>(accepts: string, read: (text: string) => Value | undefined): Parser<Value> {
  return {
    accepts,
    parse(value): Value | null | undefined {
      const text = normalise(value);
      return text === '' ? null : read(text);
    },
  };
}

export function toNumber(written: string): number | undefined {
  const text = unquote(written).replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(text) ? Number(text) : undefined;
}

/** Parses one of a list of keywords. A space or an underscore counts as a hyphen. */
export function choice<Value extends string>(values: readonly Value[]): Parser<Value> {
  return lenient(values.map((value) => `"${value}"`).join(', '), (text) => {
    const name = text.replaceAll(/[\s_-]+/g, '-');
    return values.find((each) => each === name);
  });
}

/** Parses a whole number, and clamps it to a range. */
export function count(least: number, most: number): Parser<number> {
  return lenient(`a whole number from ${least} to ${most}`, (text) => {
    const number = toNumber(text);
    return number === undefined ? undefined : clamp(Math.round(number), least, most);
  });
}

export const FRACTION: Parser<number> = lenient('a number from 0 to 1, or a percentage', (text) => {
  const number = toNumber(text.replace(/%$/, ''));
  return number === undefined ? undefined : clamp(text.endsWith('%') ? number / 100 : number, 0, 1);
});

export const INTEGER: Parser<number> = lenient('a whole number', (text) => {
  const number = toNumber(text);
  return Number.isSafeInteger(number) ? number : undefined;
});

export const SECONDS: Parser<number> = lenient('a number of seconds', (text) => {
  const number = toNumber(text.replace(/\s*s$/, ''));
  return Number.isFinite(number) ? Math.max(number as number, 0) : undefined;
});

/** An attribute that is present is true, as in HTML, unless its value plainly says no. */
export const FLAG: Parser<boolean> = {
  accepts: 'no value, "true" or "false"',
  parse: (value) => !['false', '0', 'no', 'off'].includes(normalise(value)),
};

export const TEXT: Parser<string> = { accepts: 'text', parse: (value) => String(value).trim() };

export const ADDRESS: Parser<string> = { accepts: 'an address', parse: unquote };

export const COLOUR: Parser<string> = {
  accepts: 'a CSS colour',
  parse(value): string | null | undefined {
    const text = unquote(value).replace(/;$/, '');
    if (text === '') return null;
    return [text, `#${text}`, text.replaceAll(/[\s_-]/g, '')].find((each) => CSS.supports('color', each));
  },
};

function parseJson(text: string): unknown {
  // An editor that curls quotes curls them all, so straightening is safe only when no straight one is left.
  const json = text.includes('"') ? text : text.replaceAll(/[“”„″]/g, '"');
  try {
    return json.trim() === '' ? {} : JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Parses an object whose values are strings, or the JSON for one. */
export const STRING_TABLE: Parser<object> = {
  accepts: 'a JSON object of strings, such as {"reset": "Again"}',
  parse(value): object | undefined {
    const table = typeof value === 'string' ? parseJson(value) : value;
    if (typeof table !== 'object' || table === null || Array.isArray(table)) return undefined;
    return Object.values(table).every((text) => typeof text === 'string' || text === undefined) ? table : undefined;
  },
};
