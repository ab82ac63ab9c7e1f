import type { MachineSetup } from './machine.ts';
import * as listed from './specimens.ts';

export { default as PRESS_PROGRAMS } from './specimens.ts?programs';

export type Fruit = keyof typeof GUMMIES;

// A sculpture is defined anew for each model.
const { sculpture: _sculpture, ...fixed } = listed;

export const GUMMIES = fixed;

/** The machine's setup for each fruit that the picker offers, in the picker's order. */
export const SETUPS = {
  watermelon: { frameYaw: 0.2, barPerLoad: 1.98 },
  orange: { frameYaw: -0.2, barPerLoad: 2.03 },
  fig: { frameYaw: 0.28, barPerLoad: 2.32 },
  pineapple: { frameYaw: -0.12, barPerLoad: 1.86 },
} as const satisfies Partial<Record<Fruit, MachineSetup>>;

export const FRUITS = Object.keys(SETUPS) as (keyof typeof SETUPS)[];
