export interface Toy {
  /** The name of the toy's poster, and the toy's value in the builder's address. */
  readonly id: string;
  readonly name: string;
  /** One line about the toy, for the gallery. */
  readonly tagline: string;
  readonly tag: 'jelly-study' | 'jelly-press' | 'jelly-cake';
  /** The attributes that make the element show this toy. */
  readonly attributes: Readonly<Record<string, string>>;
  /** The name of the toy's standalone page, without `.html`. */
  readonly page: string;
}

export const TOYS: readonly Toy[] = [
  {
    id: 'melon-slice',
    name: 'Melon slice',
    tagline: 'Pull it, twist it, cut it.',
    tag: 'jelly-study',
    attributes: {},
    page: 'melon-jelly-knife',
  },
  {
    id: 'gummy-bear',
    name: 'Gummy bear',
    tagline: 'Pull an ear, poke the belly.',
    tag: 'jelly-study',
    attributes: { variant: 'gummy-bear' },
    page: 'gummy-bear',
  },
  {
    id: 'whole-melon',
    name: 'Whole melon',
    tagline: 'Seven hundred seeds inside.',
    tag: 'jelly-study',
    attributes: { variant: 'whole-melon' },
    page: 'whole-melon',
  },
  {
    id: 'whole-orange',
    name: 'Whole orange',
    tagline: 'Zest, pith and eleven segments.',
    tag: 'jelly-study',
    attributes: { variant: 'whole-orange' },
    page: 'whole-orange-jelly',
  },
  {
    id: 'custom',
    name: 'Your word or logo',
    tagline: 'Any shape, in any flavour.',
    tag: 'jelly-study',
    attributes: { variant: 'custom' },
    page: 'custom',
  },
  {
    id: 'press',
    name: 'Hydraulic press',
    tagline: 'Hold the button until it gives.',
    tag: 'jelly-press',
    attributes: {},
    page: 'jelly-press',
  },
  {
    id: 'cake',
    name: 'Rainbow cake',
    tagline: 'Slice it, light it, make a wish.',
    tag: 'jelly-cake',
    attributes: {},
    page: 'rainbow-jelly-cake',
  },
];

/** The study that casts a word, a logo or a model. */
export const CUSTOM = TOYS.find(({ id }) => id === 'custom') as Toy;
