export type * from '../knife/events.ts';

declare global {
  interface HTMLElementEventMap {
    'jelly-candles': CustomEvent<{ lit: number; total: number }>;
    'jelly-wish': CustomEvent<{ candles: number }>;
  }
}
