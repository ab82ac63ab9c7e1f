import type { Effect } from './sound.ts';

/** Jelly landing: a falling thud, a bubble that rises out of it, and a wet slap. A phone cannot play the thud. */
export const PLOP: Effect = [
  { source: 'sine', pitch: [210, 75], gain: 0.4, attack: 0.004, decay: 0.13 },
  { source: 'sine', pitch: [520, 1150], gain: 0.24, delay: 0.018, attack: 0.006, decay: 0.08 },
  { source: 'noise', pitch: [1700, 600], resonance: 2, gain: 0.7, attack: 0.003, decay: 0.05 },
];

/** Jelly being squeezed: two narrow bands of noise that cross, broken up like bubbles. */
export const SQUELCH: Effect = [
  { source: 'noise', pitch: [420, 1500], resonance: 7, gain: 2.2, flutter: [37, 0.9], attack: 0.035, decay: 0.2 },
  {
    source: 'noise',
    pitch: [2300, 900],
    resonance: 9,
    gain: 1.1,
    flutter: [53, 1],
    delay: 0.03,
    attack: 0.03,
    decay: 0.16,
  },
  { source: 'sine', pitch: [150, 260], gain: 0.12, flutter: [23, 0.8], attack: 0.02, decay: 0.14 },
];
