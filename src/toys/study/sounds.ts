import type { Effect } from '../../audio/sound.ts';

/** The edge denting the jelly: a rubbery squeak that tightens until the skin gives. */
export const DENT: Effect = [
  { source: 'noise', pitch: [520, 1150], resonance: 11, gain: 1.3, flutter: [31, 0.8], attack: 0.16, decay: 0.09 },
];

/** The blade going through: a small pop, a hiss of steel, and a wet tear that falls in pitch as it sinks. */
export const WET_SLICE: Effect = [
  { source: 'sine', pitch: [420, 880], gain: 0.13, attack: 0.003, decay: 0.04 },
  { source: 'noise', pitch: [4600, 1700], resonance: 2.5, gain: 0.4, attack: 0.015, decay: 0.2 },
  { source: 'noise', pitch: [1500, 480], resonance: 6, gain: 1.9, flutter: [43, 0.85], attack: 0.025, decay: 0.22 },
];

/** The edge meeting wood: a tick, two short modes of the board, and a faint ring from the steel. */
export const CHOP: Effect = [
  { source: 'noise', pitch: [2200, 1300], resonance: 1.6, gain: 0.5, attack: 0.002, decay: 0.025 },
  { source: 'sine', pitch: [235, 190], gain: 0.26, attack: 0.002, decay: 0.08 },
  { source: 'sine', pitch: [590, 545], gain: 0.24, attack: 0.002, decay: 0.055 },
  { source: 'sine', pitch: [3150, 3130], gain: 0.018, attack: 0.003, decay: 0.16 },
];
