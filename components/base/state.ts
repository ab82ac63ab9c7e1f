import type { JellyRenderer } from './events.ts';

/** A world point: simulation units, y up, with the floor at y = 0. */
export type JellyPoint = readonly [number, number, number];

export interface JellyState {
  renderer: JellyRenderer | null;
  solver: 'simd' | 'scalar';
  fps: number;
  /** Simulated seconds since the last reset. */
  time: number;
  pieces: number;
  /** The mass of all the pieces, in grams. */
  mass: number;
  /** The volume as a share of the rest volume. */
  volumeRatio: number;
  /** The kinetic energy of all the pieces, in joules. */
  kineticEnergy: number;
  /** The number of simulated tetrahedra that are turned inside out. */
  invertedTets: number;
  asleep: boolean;
}

export interface JellyPiece {
  id: number;
  center: JellyPoint;
  min: JellyPoint;
  max: JellyPoint;
  volume: number;
  restVolume: number;
  asleep: boolean;
}

/** What `getState()` gives while no toy is live. */
export const NO_STATE: Readonly<JellyState> = {
  renderer: null,
  solver: 'scalar',
  fps: 0,
  time: 0,
  pieces: 0,
  mass: 0,
  volumeRatio: 0,
  kineticEnergy: 0,
  invertedTets: 0,
  asleep: false,
};
