import type { ToyEvents } from '../events.ts';
import type { KnifeEvents } from '../knife/events.ts';

export interface CakeEvents extends ToyEvents, KnifeEvents {
  candles: { lit: number; total: number };
  wish: { candles: number };
}
