import { KNIFE_MESH } from '../../geometry/props/knife.ts';
import type { Specimen } from '../../specimens/specimen.ts';
import * as listed from './specimens.ts';

export { default as STUDY_PROGRAMS } from './specimens.ts?programs';

export type Variant = Exclude<keyof typeof listed, 'sculpture'>;

// A custom jelly is defined anew for each word or image, and a sculpture for each model.
const { custom: _custom, sculpture: _sculpture, ...fixed } = listed;

export const SPECIMENS: Readonly<Record<Exclude<Variant, 'custom'>, Specimen>> = fixed;
// This runs on import, even in a browser that has no `toSorted` and can only show the card.
// oxlint-disable-next-line unicorn/no-array-sort
export const VARIANTS = [...Object.keys(SPECIMENS).sort(), 'custom'] as Variant[];
export const STUDY_PROPS = [KNIFE_MESH];
