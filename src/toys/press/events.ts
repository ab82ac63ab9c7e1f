import type { ToyEvents } from '../events.ts';

export interface PressEvents extends ToyEvents {
  /** The pressure is in bar, and the squash is the share of its height that the jelly had lost. */
  burst: { fruit: string; pressure: number; squash: number; pieces: number };
}
