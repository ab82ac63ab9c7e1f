import { FLAVOURS } from '../../src/specimens/custom/index.ts';
import { SPECIMENS, type Variant } from '../../src/toys/study/catalogue.ts';

export const TOOLS = ['hand', 'knife'] as const;
export type Tool = (typeof TOOLS)[number];

export const VARIETIES = ['crimson', 'golden', 'rose', 'navel', 'blood', 'cara-cara'] as const;
export type Variety = (typeof VARIETIES)[number];

/** Lists the varieties that a variant comes in, its default first. */
export const varietiesOf = (variant: Variant): Variety[] =>
  VARIETIES.filter((name) => name in (variant === 'custom' ? FLAVOURS : SPECIMENS[variant].varieties));

export const takesColour = (variant: Variant): boolean => variant === 'custom' || 'dye' in SPECIMENS[variant];
