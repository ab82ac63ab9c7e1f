import { LANGUAGES } from '../../components/locales/languages.ts';
import type { FormControl } from '../../components/settings/form-control.ts';
import { FOLDER } from '../files.ts';
import { type Toy, TOYS } from '../toys.ts';
import { manifestFields } from './manifest-fields.ts';

/** One thing that the builder can set. Its value is always text, and empty is the default. */
export interface Field extends FormControl {
  /** The attribute's or the slot's name, and the key in the builder's address. */
  readonly name: string;
  /** Where the value goes in the markup. Without this, it is an attribute. */
  readonly target?: 'slot' | 'style';
  /** Whether a list with nothing in it differs from one that is unset. */
  readonly canBeEmpty?: boolean;
  /** The value that applies when the field is empty. */
  readonly fallback?: string;
}

/** The value of a list that is set but has nothing in it, since an empty value is the default. */
export const EMPTY_LIST = 'none';

/** The fields that every toy has, and that are not among the manifest's settings. */
const COMMON_FIELDS: readonly Field[] = [
  { name: 'lang', label: 'Language', kind: 'choice', options: Object.keys(LANGUAGES), fallback: 'en' },
  { name: 'heading', label: 'Heading', kind: 'text', target: 'slot' },
  { name: 'caption', label: 'Caption', kind: 'text', target: 'slot' },
  { name: 'backdrop', label: 'Backdrop', kind: 'colour', target: 'style' },
  { name: 'ink', label: 'Text', kind: 'colour', target: 'style' },
  { name: 'accent', label: 'Accent', kind: 'colour', target: 'style' },
  { name: 'max-width', label: 'Greatest width, px', kind: 'number', target: 'style', range: [200, 3000, 1] },
  { name: 'height', label: 'Height, px', kind: 'number', target: 'style', range: [160, 2000, 1] },
  { name: 'paused', label: 'Paused', kind: 'flag' },
];

/** Each element's further fields. Every switch in a toy's own panel needs one, or the snippet would not follow it. */
const OWN_FIELDS: Readonly<Record<Toy['tag'], readonly Field[]>> = {
  'jelly-study': [{ name: 'show-mesh', label: 'Show the mesh', kind: 'flag' }],
  'jelly-press': [],
  'jelly-cake': [
    { name: 'wish', label: 'Message, for when the last candle is out', kind: 'text', target: 'slot' },
    { name: 'cinema', label: 'Cinema mode', kind: 'flag' },
  ],
};

const WORD_WEIGHT: Field = {
  name: 'font-weight',
  label: 'The word’s weight',
  kind: 'number',
  target: 'style',
  range: [1, 1000, 1],
};

const MELON_VARIETIES = { options: ['crimson', 'golden', 'rose'], fallback: 'crimson' };
const STUDY = { restore: { fallback: 'never' } };
const NOT_CUSTOM = { ...STUDY, text: null, src: null, color: null, colors: null, pose: null };

/** The studies share one element, but not all of its settings. By toy, this narrows a field, or hides it with null. */
const ADJUSTMENTS: Readonly<Record<string, Readonly<Record<string, Partial<Field> | null>>>> = {
  'melon-slice': { ...NOT_CUSTOM, variety: MELON_VARIETIES },
  'whole-melon': { ...NOT_CUSTOM, variety: MELON_VARIETIES },
  'whole-orange': { ...NOT_CUSTOM, variety: { options: ['navel', 'blood', 'cara-cara'], fallback: 'navel' } },
  'gummy-bear': { ...NOT_CUSTOM, variety: MELON_VARIETIES, color: {} },
  custom: { ...STUDY, variety: MELON_VARIETIES, text: { fallback: 'Jelly' } },
};

/** The order of the fields in the snippets and the address. A field that is not named here follows these. */
const ORDER = [
  ['lang', 'controls', 'variety', 'fruit', 'palette', 'tool', 'age', 'candles', 'firmness', 'damping', 'wobble'],
  ['slow-motion', 'sound', 'muted', 'lit', 'lights-off'],
  ['text', 'src', 'pose', 'font-weight', 'heading', 'caption', 'wish', 'alt', 'color', 'colors'],
  ['idle', 'hover', 'restore', 'tools', 'ui', 'camera-orbit', 'disable-orbit', 'disable-zoom'],
].flat();

const rankOf = ({ name }: Field): number => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);

function listFields({ id, tag }: Toy): Field[] {
  const settings = manifestFields(tag).flatMap((field): Field[] => {
    const adjustment = ADJUSTMENTS[id]?.[field.name];
    return adjustment === null ? [] : [{ ...field, ...adjustment }];
  });
  const hasWord = settings.some(({ name }) => name === 'text');
  return [...settings, ...(hasWord ? [WORD_WEIGHT] : []), ...COMMON_FIELDS, ...OWN_FIELDS[tag]].toSorted(
    (a, b) => rankOf(a) - rankOf(b),
  );
}

const FIELDS = new Map(TOYS.map((toy) => [toy.id, listFields(toy)]));

export const fieldsOf = ({ id }: Toy): readonly Field[] => FIELDS.get(id) ?? [];

export const fieldNamed = (toy: Toy, wanted: string): Field | undefined =>
  fieldsOf(toy).find(({ name }) => name === wanted);

/** The address of the folder for our files, or of one of them. */
export const SCRIPT: Field = { name: 'script', label: 'The folder on your site', kind: 'address', fallback: FOLDER };

/** How the snippet is written. It is chosen with buttons, and kept in the address with the rest. */
export const FORMAT: Field = {
  name: 'format',
  label: 'Format',
  kind: 'choice',
  options: ['HTML', 'iframe', 'WordPress', 'React', 'Vue'],
  fallback: 'HTML',
};

/** The fields that the builder's address holds for a toy. */
export const linkedFieldsOf = (toy: Toy): Field[] => [...fieldsOf(toy), SCRIPT, FORMAT];

/** Whether a field is a share of a whole, from 0 to 1. */
export const isShare = ({ range }: Field): boolean => range?.[1] === 1;

/** Whether a field is a length in pixels. */
export const isSize = ({ name }: Field): boolean => name === 'height' || name === 'max-width';
