import type { FormControl } from '../../components/settings/form-control.ts';
import { type Toy, TOYS } from '../toys.ts';
import { manifestFields } from './manifest-fields.ts';

/** One thing that the builder can set. Its value is always text, and empty is the default. */
export interface Field extends FormControl {
  /** The attribute's or the slot's name, and the key in the builder's address. */
  readonly name: string;
  readonly group: 'Settings' | 'Words' | 'Colours' | 'Size' | 'Hosting';
  /** Where the value goes in the markup. Without this, it is an attribute. */
  readonly target?: 'slot' | 'style';
  /** Whether a list with nothing in it differs from one that is unset. */
  readonly canBeEmpty?: boolean;
  /** The value that applies when the field is empty. */
  readonly fallback?: string;
}

/** The value of a list that is set but has nothing in it, since an empty value is the default. */
export const EMPTY_LIST = 'none';

/** The fields that are not attributes, and so are not made from the manifest's settings. */
const SLOT_AND_STYLE_FIELDS: readonly Field[] = [
  { name: 'heading', label: 'Heading', group: 'Words', kind: 'text', target: 'slot' },
  { name: 'caption', label: 'Caption', group: 'Words', kind: 'text', target: 'slot' },
  { name: 'backdrop', label: 'Backdrop', group: 'Colours', kind: 'colour', target: 'style' },
  { name: 'ink', label: 'Ink', group: 'Colours', kind: 'colour', target: 'style' },
  { name: 'accent', label: 'Accent', group: 'Colours', kind: 'colour', target: 'style' },
  { name: 'max-width', label: 'Most width, px', group: 'Size', kind: 'number', target: 'style', range: [200, 3000, 1] },
  { name: 'height', label: 'Height, px', group: 'Size', kind: 'number', target: 'style', range: [160, 2000, 1] },
];

/** The fields for those of the element's CSS properties that only a word has. */
const WORD_FIELDS: readonly Field[] = [
  {
    name: 'font-weight',
    label: 'The word’s weight',
    group: 'Words',
    kind: 'number',
    target: 'style',
    range: [1, 1000, 1],
  },
];

const MELON_VARIETIES = { options: ['crimson', 'golden', 'rose'], fallback: 'crimson' };
const STUDY = { restore: { fallback: 'never' } };
const NOT_CUSTOM = { ...STUDY, text: null, src: null, color: null, colors: null, pose: null };

/** The studies share one element, but not all of its settings. By toy, this narrows a field, or hides it with null. */
const ADJUSTMENTS: Readonly<Record<string, Readonly<Record<string, Partial<Field> | null>>>> = {
  'melon-slice': { ...NOT_CUSTOM, variety: MELON_VARIETIES },
  'whole-melon': { ...NOT_CUSTOM, variety: MELON_VARIETIES },
  'whole-orange': { ...NOT_CUSTOM, variety: { options: ['navel', 'blood', 'cara-cara'], fallback: 'navel' } },
  'gummy-bear': { ...NOT_CUSTOM, variety: MELON_VARIETIES, color: {} },
  custom: { ...STUDY, variety: MELON_VARIETIES, text: { fallback: 'Jelly' }, pose: { group: 'Words' } },
};

/** The order of the fields in the form, the snippets and the address. A field that is not named here follows these. */
const ORDER = [
  ['controls', 'variety', 'fruit', 'palette', 'tool', 'candles', 'firmness', 'damping', 'wobble'],
  ['slow-motion', 'muted', 'lit', 'lights-off'],
  ['text', 'src', 'pose', 'font-weight', 'heading', 'caption', 'alt', 'color', 'colors'],
  ['idle', 'hover', 'restore', 'tools', 'ui', 'camera-orbit', 'disable-orbit', 'disable-zoom'],
].flat();

const rankOf = ({ name }: Field): number => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);

function listFields({ id, tag }: Toy): Field[] {
  const settings = manifestFields(tag).flatMap((field): Field[] => {
    const adjustment = ADJUSTMENTS[id]?.[field.name];
    return adjustment === null ? [] : [{ ...field, ...adjustment }];
  });
  const hasWord = settings.some(({ name }) => name === 'text');
  return [...settings, ...(hasWord ? WORD_FIELDS : []), ...SLOT_AND_STYLE_FIELDS].toSorted(
    (a, b) => rankOf(a) - rankOf(b),
  );
}

const FIELDS = new Map(TOYS.map((toy) => [toy.id, listFields(toy)]));

export const fieldsOf = ({ id }: Toy): readonly Field[] => FIELDS.get(id) ?? [];

export const SCRIPT: Field = {
  name: 'script',
  label: 'The script’s address',
  group: 'Hosting',
  kind: 'address',
  fallback: '/jelly/jelly-elements.min.js',
};

/** How the snippet is written. It is chosen with buttons, and kept in the address with the rest. */
export const FORMAT: Field = {
  name: 'format',
  label: 'Format',
  group: 'Settings',
  kind: 'choice',
  options: ['HTML', 'iframe', 'React', 'Vue'],
  fallback: 'HTML',
};
