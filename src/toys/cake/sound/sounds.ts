import type { Drone, Effect } from '../../../audio/sound.ts';

/** The low throb of the cake wobbling. */
export const WUB: Drone = {
  softest: 0,
  layers: [
    { source: 'sine', pitch: [62, 96], gain: 0.2, flutter: [4.4, 0.9] },
    { source: 'triangle', pitch: [124, 190], cutoff: 320, gain: 0.07, flutter: [4.4, 1] },
  ],
};

/** Steel sliding through something wet, then touching the plate. */
export const SLICE: Effect = [
  { source: 'noise', pitch: [5200, 1500], resonance: 3, gain: 0.55, attack: 0.02, decay: 0.15 },
  { source: 'noise', pitch: [900, 420], resonance: 6, gain: 1.1, flutter: [47, 0.7], attack: 0.015, decay: 0.13 },
  { source: 'sine', pitch: [2350, 2300], gain: 0.035, delay: 0.12, attack: 0.003, decay: 0.09 },
];

/** A fat, wet landing. */
export const THUD: Effect = [
  { source: 'sine', pitch: [135, 48], gain: 0.7, attack: 0.005, decay: 0.24 },
  { source: 'noise', pitch: [1100, 330], resonance: 1.8, gain: 0.7, attack: 0.003, decay: 0.09 },
  { source: 'sine', pitch: [190, 430], gain: 0.15, flutter: [21, 0.6], delay: 0.03, attack: 0.012, decay: 0.13 },
];

/** A knuckle on china. */
export const KNOCK: Effect = [
  { source: 'sine', pitch: [240, 170], gain: 0.3, attack: 0.002, decay: 0.06 },
  { source: 'sine', pitch: [1180, 1172], gain: 0.1, attack: 0.002, decay: 0.26 },
  { source: 'sine', pitch: [2790, 2780], gain: 0.04, attack: 0.002, decay: 0.14 },
];

export const PLINK: Effect = [{ source: 'sine', pitch: [1150, 2100], gain: 0.13, attack: 0.003, decay: 0.07 }];

export const HISS: Drone = {
  softest: 0.6,
  layers: [
    { source: 'noise', pitch: [3200, 4600], resonance: 0.9, gain: 0.1 },
    { source: 'noise', pitch: [380, 520], resonance: 1.5, gain: 0.22, flutter: [27, 0.25] },
  ],
};

/** A wick catching. */
export const FWIP: Effect = [
  { source: 'noise', pitch: [500, 2600], resonance: 2.5, gain: 0.7, attack: 0.025, decay: 0.09 },
  { source: 'sine', pitch: [260, 540], gain: 0.12, attack: 0.006, decay: 0.06 },
];

export const BREATH: Drone = {
  softest: 0.15,
  layers: [
    { source: 'noise', pitch: [520, 1250], resonance: 1.3, gain: 0.36, flutter: [7, 0.15] },
    { source: 'noise', pitch: [1900, 2800], resonance: 2, gain: 0.08 },
  ],
};

/** A flame going out. */
export const PUFF: Effect = [
  { source: 'noise', pitch: [700, 220], resonance: 1.2, gain: 1, attack: 0.01, decay: 0.11 },
];

/** A music box runs up a major chord. Each tine has a faint partial far above its note. */
export const WISH: Effect = [784, 988, 1175, 1568, 1976, 2349].flatMap((note, index): Effect => [
  {
    source: 'sine',
    pitch: [note, note],
    gain: 0.13,
    delay: index * 0.11,
    attack: 0.004,
    decay: index === 5 ? 1.3 : 0.7,
  },
  { source: 'sine', pitch: [note * 3.02, note * 3.02], gain: 0.018, delay: index * 0.11, attack: 0.003, decay: 0.16 },
]);
