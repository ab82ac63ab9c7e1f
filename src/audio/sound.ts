/** One synthesised strand of a sound: an oscillator, or noise through a band-pass filter. */
export interface Layer {
  readonly source: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  /** In hertz. An effect glides from the first to the second as it plays; a drone does so as its level rises. */
  readonly pitch: readonly [number, number];
  readonly gain: number;
  /** How narrow a band of noise is. */
  readonly resonance?: number;
  /** Takes the edge off an oscillator: a low-pass filter's frequency. */
  readonly cutoff?: number;
  /** A wobble in loudness: its rate in hertz, and its depth from 0 to 1. */
  readonly flutter?: readonly [number, number];
}

/** A layer that swells and dies away. Times are in seconds. */
export interface Strike extends Layer {
  readonly delay?: number;
  readonly attack: number;
  readonly decay: number;
}

export type Effect = readonly Strike[];
/** Sounds for as long as it is given a level. */
export interface Drone {
  readonly layers: readonly Layer[];
  /** Its loudness at level 0, as a share of that at level 1. */
  readonly softest: number;
}

/** Where a toy sends its sounds. */
export interface Speaker {
  /** `strength` is from 0 to 1, `pitch` multiplies every frequency, and `pan` is from -1, left, to 1. */
  play(effect: Effect, strength: number, pitch: number, pan: number): void;
  /** `level` is from 0 to 1. Null stops it. */
  sustain(drone: Drone, level: number | null): void;
}
