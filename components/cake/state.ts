import type { JellyState } from '../base/state.ts';

export interface JellyCakeState extends JellyState {
  candlesLit: number;
  /** The number of drips on the cake, in the air and on the plate. */
  drips: number;
  sprinkles: number;
  /** The temperature of the hottest jelly, from 0, cold, to 1. Jelly melts and runs above 0.35. */
  peakTemp: number;
}
