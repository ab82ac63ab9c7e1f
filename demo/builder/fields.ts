import { MAX_CHARACTERS } from '../../components/study/custom/limits.ts';
import type { Toy } from '../toys.ts';

/** One thing that the builder can set. Its value is always text, and empty is the default. */
export interface Field {
  /** The attribute's or the slot's name, and the key in the builder's address. */
  readonly name: string;
  readonly label: string;
  readonly group: 'Settings' | 'Words' | 'Colours' | 'Size' | 'Hosting';
  readonly kind: 'choice' | 'flag' | 'number' | 'text' | 'colour' | 'address';
  /** Where it goes in the markup. Unset: an attribute. */
  readonly target?: 'slot' | 'style';
  /** The default first. */
  readonly options?: readonly string[];
  readonly range?: readonly [least: number, most: number, step: number];
  /** What the element does when it is unset. */
  readonly fallback?: string;
  /** The ids of the toys that have it. Unset: all. */
  readonly toys?: readonly string[];
}

const MELONS = ['melon-slice', 'whole-melon'];
const STUDIES = [...MELONS, 'whole-orange', 'custom'];

const choice = (name: string, label: string, options: readonly string[], toys?: readonly string[]): Field => ({
  name,
  label,
  group: 'Settings',
  kind: 'choice',
  options,
  fallback: options[0],
  toys,
});
const flag = (name: string, label: string, toys?: readonly string[]): Field => ({
  name,
  label,
  group: 'Settings',
  kind: 'flag',
  toys,
});
const share = (name: string, label: string, toys: readonly string[]): Field => ({
  name,
  label,
  group: 'Settings',
  kind: 'number',
  range: [0, 1, 0.05],
  fallback: '0.5',
  toys,
});
const theme = (name: string, label: string): Field => ({
  name,
  label,
  group: 'Colours',
  kind: 'colour',
  target: 'style',
});

const FIELDS: readonly Field[] = [
  choice('controls', 'Controls', ['full', 'minimal', 'none']),
  choice('variety', 'Variety', ['crimson', 'golden', 'rose'], [...MELONS, 'custom']),
  choice('variety', 'Variety', ['navel', 'blood', 'cara-cara'], ['whole-orange']),
  choice('fruit', 'Fruit', ['watermelon', 'orange', 'fig', 'pineapple'], ['press']),
  choice('palette', 'Palette', ['rainbow', 'pastel', 'citrus'], ['cake']),
  choice('tool', 'Tool', ['hand', 'knife'], STUDIES),
  choice('tool', 'Tool', ['hand', 'knife', 'torch', 'blow'], ['cake']),
  {
    name: 'candles',
    label: 'Candles',
    group: 'Settings',
    kind: 'number',
    range: [1, 12, 1],
    fallback: '5',
    toys: ['cake'],
  },
  share('firmness', 'Firmness', [...STUDIES, 'cake']),
  share('damping', 'Damping', STUDIES),
  share('wobble', 'Wobble', ['cake']),
  flag('slow-motion', 'Slow motion'),
  flag('muted', 'Muted', ['press', 'cake']),
  flag('lit', 'Candles lit', ['cake']),
  flag('lights-off', 'Lights off', ['cake']),
  { name: 'text', label: 'Word to cast', group: 'Words', kind: 'text', fallback: 'Jelly', toys: ['custom'] },
  { name: 'src', label: 'Or the address of a logo', group: 'Words', kind: 'address', toys: ['custom'] },
  { name: 'heading', label: 'Heading', group: 'Words', kind: 'text', target: 'slot' },
  { name: 'caption', label: 'Caption', group: 'Words', kind: 'text', target: 'slot' },
  { name: 'alt', label: 'Description, for screen readers', group: 'Words', kind: 'text' },
  { name: 'color', label: 'Jelly', group: 'Colours', kind: 'colour', toys: ['custom'] },
  theme('backdrop', 'Backdrop'),
  theme('ink', 'Ink'),
  theme('accent', 'Accent'),
  { name: 'max-width', label: 'Most width, px', group: 'Size', kind: 'number', target: 'style', range: [200, 3000, 1] },
  { name: 'height', label: 'Height, px', group: 'Size', kind: 'number', target: 'style', range: [160, 2000, 1] },
];

export const SCRIPT: Field = {
  name: 'script',
  label: 'The script’s address',
  group: 'Hosting',
  kind: 'address',
  fallback: '/jelly/jelly-elements.min.js',
};

/** How the snippet is written. It is chosen with buttons, and kept in the address with the rest. */
export const FORMAT: Field = choice('format', 'Format', ['HTML', 'iframe', 'React', 'Vue']);

export const fieldsOf = ({ id }: Toy): Field[] => FIELDS.filter(({ toys }) => toys?.includes(id) ?? true);

const MAX_TEXT = 500;

/** What is wrong with a value, if anything. */
export function faultIn(
  { name, kind, options, range: [least, most, step] = [0, 0, 0] }: Field,
  value: string,
): string | null {
  if (value === '') return null;
  if (value.length > MAX_TEXT) return `At most ${MAX_TEXT} characters.`;
  if (name === 'text' && [...new Intl.Segmenter().segment(value.replaceAll(/\s+/g, ' '))].length > MAX_CHARACTERS)
    return `At most ${MAX_CHARACTERS} characters.`;
  if (kind === 'choice' && !options?.includes(value)) return 'Not one of the choices.';
  if (kind === 'flag' && value !== 'on') return 'Either on or off.';
  if (
    kind === 'number' &&
    !(Number(value) >= least && Number(value) <= most && (step < 1 || Number.isInteger(Number(value))))
  )
    return `${step < 1 ? 'A' : 'A whole'} number from ${least} to ${most}.`;
  if (kind === 'colour' && (!CSS.supports('color', value) || /[;{}]|\b(var|env|attr)\(/i.test(value)))
    return 'A CSS colour, such as hotpink or #ff69b4.';
  return kind === 'address' && !/^https?:$/.test(URL.parse(value, 'https://example.org')?.protocol ?? '')
    ? 'A path, or an http or https address.'
    : null;
}

/** As it goes into a snippet: empty if it is the default. */
export function tidied({ kind, fallback }: Field, typed: string): string {
  const text = typed.trim(),
    number = Number(text.replace(',', '.').replace(/\s*px$/, ''));
  const value =
    kind === 'number' && text !== '' && Number.isFinite(number)
      ? String(number)
      : kind === 'colour' && /^([\da-f]{3}){1,2}$/i.test(text)
        ? `#${text}`
        : text;
  return value === fallback ? '' : value;
}
