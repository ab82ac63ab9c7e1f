import type { MachineSetup } from './machine.ts';
import * as listed from './specimens.ts';

export { default as PRESS_PROGRAMS } from './specimens.ts?programs';

/** One of the four fruits that the picker always offers. */
export type Fruit = keyof typeof SETUPS;
/** Any jelly that the press can be given. */
export type Gummy = Exclude<keyof typeof listed, 'sculpture'>;

// A custom jelly is defined anew for each word or image, and a sculpture for each model.
const { custom: _custom, sculpture: _sculpture, ...fixed } = listed;

export const GUMMIES = fixed;

/** The machine's setup for each fruit that the picker offers, in the picker's order. */
export const SETUPS = {
  watermelon: { frameYaw: 0.2, barPerLoad: 1.98 },
  orange: { frameYaw: -0.2, barPerLoad: 2.03 },
  fig: { frameYaw: 0.28, barPerLoad: 2.32 },
  pineapple: { frameYaw: -0.12, barPerLoad: 1.86 },
} as const satisfies Partial<Record<Gummy, MachineSetup>>;

export const FRUITS = Object.keys(SETUPS) as Fruit[];

export const isFruit = (gummy: Gummy): gummy is Fruit => gummy in SETUPS;
