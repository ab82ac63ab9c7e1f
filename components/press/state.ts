import type { JellyState } from '../base/state.ts';

export interface JellyPressState extends JellyState {
  /**
   * `ready` with the platen up, `pressing` until the jelly bursts or the platen is up again, and `play` after the
   * burst.
   */
  phase: 'ready' | 'pressing' | 'play';
  /** The pressure on the jelly, in bar. */
  pressure: number;
  /** The share of the whole jelly's height that the platen has taken, from 0 to 1. */
  squash: number;
}
