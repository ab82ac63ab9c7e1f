// A design as a shortcode for the WordPress plug-in.
import { toSrgb } from '../../components/base/canvas-2d.ts';
import { toHex } from '../../src/math/colour.ts';
import { type Design, languageOf } from './design.ts';
import type { Parts } from './snippets.ts';

/** The colours that the plug-in takes. It drops one with a function inside it, such as `color-mix()`. */
const PLAIN_COLOUR = /^(#[\da-f]{3,8}|[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([\w\s.,%/-]+\))$/i;
const COLOURS = new Set(['--jelly-backdrop', '--jelly-ink', '--jelly-accent']);

/** WordPress reads a backslash escape in a value, and then the browser reads an entity. */
const ESCAPES: Readonly<Record<string, string>> = {
  '[': '\\x5b',
  ']': '\\x5d',
  '"': '\\x22',
  '\\': '\\x5c',
  '<': '\\x26lt;',
  '>': '\\x26gt;',
  '&': '\\x26amp;',
};

const escaped = (text: string): string =>
  text.replaceAll(
    /[[\]"\\<>]|&(?=#?\w+;)|^[“”„«‘’]/g,
    (letter) => ESCAPES[letter] ?? `\\x26#${letter.codePointAt(0)};`,
  );

const styleOption = ([name, value]: Parts['styles'][0]): [string, string] => [
  name.replace('--jelly-', ''),
  COLOURS.has(name) && !PLAIN_COLOUR.test(value) ? toHex(toSrgb([value])) : value,
];

export function shortcodeOf(design: Design, { attributes, styles, slots }: Parts): string {
  const options = new Map([
    ...attributes,
    ...slots,
    ...styles.filter(([name]) => name !== 'display').map(styleOption),
    // Without a language the plug-in would take the site's, so even English is named.
    ['lang', languageOf(design)],
  ]);
  const written = [...options].map(([name, value]) => (value === true ? name : `${name}="${escaped(value)}"`));
  return `[${design.toy.tag} ${written.join(' ')}]`;
}
