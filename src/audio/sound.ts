/** One synthesised part of a sound: an oscillator, or noise through a band-pass filter. */
export interface Layer {
  readonly source: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  /** Two frequencies in hertz. An effect glides between them as it plays, and a drone as its level rises. */
  readonly pitch: readonly [number, number];
  readonly gain: number;
  /** The Q of a noise layer's band-pass filter. Higher is narrower. */
  readonly resonance?: number;
  /** The frequency of an optional low-pass filter, in hertz. */
  readonly cutoff?: number;
  /** Tremolo: its rate in hertz, and its depth from 0 to 1. */
  readonly flutter?: readonly [number, number];
}

/** A layer with an attack-decay envelope. Times are in seconds. */
export interface EffectLayer extends Layer {
  readonly delay?: number;
  readonly attack: number;
  readonly decay: number;
}

/** A one-shot sound. */
export type Effect = readonly EffectLayer[];
/** A continuous sound, whose pitch and loudness follow a level from 0 to 1. */
export interface Drone {
  readonly layers: readonly Layer[];
  /** The gain at level 0, as a share of the gain at level 1. */
  readonly softest: number;
}

/** Where a toy sends its sounds. */
export interface Speaker {
  /** Plays an effect. `strength` is from 0 to 1, `pitch` scales its pitches, and `pan` is from -1 (left) to 1. */
  play(effect: Effect, strength: number, pitch: number, pan: number): void;
  /** Starts or updates a drone at a level from 0 to 1. A null level stops it. */
  sustain(drone: Drone, level: number | null): void;
}
