export type JellyFruit = 'watermelon' | 'orange' | 'fig' | 'pineapple' | 'gummy-bear' | 'custom';

declare global {
  interface HTMLElementEventMap {
    'jelly-burst': CustomEvent<{ fruit: JellyFruit; pressure: number; squash: number; pieces: number }>;
  }
}
