import type { Drone, Effect } from '../../audio/sound.ts';

/** The pump: two buzzes that beat against each other, its whine, and oil hissing through the valve. */
export const MOTOR: Drone = {
  softest: 0.6,
  layers: [
    { source: 'sawtooth', pitch: [54, 92], cutoff: 420, gain: 0.13 },
    { source: 'sawtooth', pitch: [109.5, 187], cutoff: 700, gain: 0.06, flutter: [13, 0.45] },
    { source: 'triangle', pitch: [330, 880], gain: 0.022, flutter: [6.5, 0.3] },
    { source: 'noise', pitch: [700, 2600], resonance: 1.4, gain: 0.05 },
  ],
};

/** The valve shutting: a thump, a knock of steel on steel that rings a little, and a puff. */
export const CLUNK: Effect = [
  { source: 'sine', pitch: [125, 52], gain: 0.55, attack: 0.003, decay: 0.16 },
  { source: 'noise', pitch: [900, 420], resonance: 3, gain: 0.9, attack: 0.002, decay: 0.05 },
  { source: 'triangle', pitch: [612, 598], gain: 0.06, attack: 0.003, decay: 0.22 },
  { source: 'noise', pitch: [4200, 2600], resonance: 0.8, gain: 0.06, delay: 0.04, attack: 0.02, decay: 0.2 },
];

/** Rubber catching and slipping on steel. */
export const CREAK: Effect = [
  { source: 'sawtooth', pitch: [190, 310], cutoff: 1300, gain: 0.17, flutter: [29, 1], attack: 0.09, decay: 0.34 },
  { source: 'noise', pitch: [1250, 1900], resonance: 16, gain: 1.2, flutter: [29, 1], attack: 0.09, decay: 0.3 },
];

/** A crack, a boom, a wet tear, and the spatter after it. */
export const BURST: Effect = [
  { source: 'noise', pitch: [2600, 700], resonance: 0.6, gain: 1.3, attack: 0.002, decay: 0.12 },
  { source: 'sine', pitch: [170, 38], gain: 1, attack: 0.004, decay: 0.42 },
  { source: 'noise', pitch: [1300, 240], resonance: 2.5, gain: 2.4, flutter: [41, 0.7], attack: 0.012, decay: 0.4 },
  {
    source: 'noise',
    pitch: [3400, 1400],
    resonance: 4,
    gain: 0.7,
    flutter: [19, 1],
    delay: 0.08,
    attack: 0.04,
    decay: 0.5,
  },
];
