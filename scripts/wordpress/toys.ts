// What the block's editor offers: each toy, with the settings that the manifest gives it.
import { LANGUAGES } from '../../components/locales/languages.ts';
import { fieldsOf } from '../../demo/builder/fields.ts';
import { type Toy, TOYS } from '../../demo/toys.ts';
import { type ElementClass, readElements } from '../package/elements.ts';
import type { BlockField, BlockToy } from './editor/config.ts';

/** The slots that take plain text, with their labels. */
const TEXT_SLOTS: Readonly<Record<string, string>> = {
  heading: 'Heading',
  caption: 'Caption',
  wish: 'Message after the last candle',
};

const LANGUAGE: BlockField = {
  name: 'lang',
  label: 'Language',
  kind: 'choice',
  panel: 'Words',
  options: ['', ...Object.keys(LANGUAGES)],
  optionLabels: { '': 'The site’s language', ...LANGUAGES },
};

const STYLE_FIELDS: readonly BlockField[] = [
  { name: 'backdrop', label: 'Backdrop', kind: 'colour', panel: 'Colours' },
  { name: 'ink', label: 'Text', kind: 'colour', panel: 'Colours' },
  { name: 'accent', label: 'Accent', kind: 'colour', panel: 'Colours' },
  { name: 'height', label: 'Height in pixels', kind: 'number', panel: 'Size and view', range: [160, 2000, 1] },
];

const PANEL_OF_KIND: Readonly<Record<BlockField['kind'], BlockField['panel']>> = {
  text: 'Words',
  address: 'Words',
  choice: 'Settings',
  flag: 'Settings',
  number: 'Settings',
  colour: 'Colours',
  colours: 'Colours',
  list: 'Interface',
  orbit: 'Size and view',
};

/** The settings that belong in another panel than the rest of their kind. */
const PANEL_OF_NAME: Readonly<Record<string, BlockField['panel']>> = {
  controls: 'Interface',
  alt: 'Interface',
  'disable-orbit': 'Size and view',
  'disable-zoom': 'Size and view',
};

export const textSlotsOf = ({ slots = [] }: ElementClass): string[] =>
  Object.keys(TEXT_SLOTS).filter((slot) => slots.some(({ name }) => name === slot));

/** The builder's fields are the manifest's settings, narrowed to one toy. */
function settingsOf(toy: Toy, { attributes = [] }: ElementClass): BlockField[] {
  return fieldsOf(toy)
    .filter((field) => field.name !== LANGUAGE.name && attributes.some(({ name }) => name === field.name))
    .map(({ name, label, kind, options, range, fallback, canBeEmpty }): BlockField => {
      const panel = PANEL_OF_NAME[name] ?? PANEL_OF_KIND[kind];
      return { name, label, kind, panel, options, range, fallback, canBeEmpty };
    });
}

export function describeToys(): BlockToy[] {
  const elements = readElements();
  return TOYS.map((toy): BlockToy => {
    const { id, name, tagline, tag, attributes } = toy;
    const element = elements.find(({ tagName }) => tagName === tag)!;
    const slots = textSlotsOf(element).map((slot): BlockField => ({
      name: slot,
      label: TEXT_SLOTS[slot],
      kind: 'text',
      panel: 'Words',
    }));
    const settings = settingsOf(toy, element);
    const isWords = ({ panel }: BlockField): boolean => panel === 'Words';
    const fields = [
      ...settings.filter(isWords),
      ...slots,
      LANGUAGE,
      ...STYLE_FIELDS,
      ...settings.filter((field) => !isWords(field)),
    ];
    return { id, name, tagline, tag, attributes, poster: `posters/${id}.webp`, fields };
  });
}
