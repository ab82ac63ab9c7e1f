export interface Toy {
  /** Its poster's name, and its value in the builder's address. */
  readonly id: string;
  readonly name: string;
  readonly line: string;
  readonly tag: 'jelly-study' | 'jelly-press' | 'jelly-cake';
  /** What makes the element this toy. */
  readonly attributes: Readonly<Record<string, string>>;
  /** Its standalone page. */
  readonly page: string;
}

export const TOYS: readonly Toy[] = [
  {
    id: 'melon-slice',
    name: 'Melon slice',
    line: 'Pull it, twist it, cut it.',
    tag: 'jelly-study',
    attributes: {},
    page: 'melon-jelly-knife',
  },
  {
    id: 'whole-melon',
    name: 'Whole melon',
    line: 'Seven hundred seeds inside.',
    tag: 'jelly-study',
    attributes: { variant: 'whole-melon' },
    page: 'whole-melon',
  },
  {
    id: 'whole-orange',
    name: 'Whole orange',
    line: 'Zest, pith and eleven segments.',
    tag: 'jelly-study',
    attributes: { variant: 'whole-orange' },
    page: 'whole-orange-jelly',
  },
  {
    id: 'custom',
    name: 'Your word or logo',
    line: 'Any shape, in any flavour.',
    tag: 'jelly-study',
    attributes: { variant: 'custom' },
    page: 'custom',
  },
  {
    id: 'press',
    name: 'Hydraulic press',
    line: 'Hold the button until it gives.',
    tag: 'jelly-press',
    attributes: {},
    page: 'jelly-press',
  },
  {
    id: 'cake',
    name: 'Rainbow cake',
    line: 'Slice it, light it, make a wish.',
    tag: 'jelly-cake',
    attributes: {},
    page: 'rainbow-jelly-cake',
  },
];
