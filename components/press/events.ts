export type JellyFruit = 'watermelon' | 'orange' | 'fig' | 'pineapple';

declare global {
  interface HTMLElementEventMap {
    'jelly-burst': CustomEvent<{ fruit: JellyFruit; pressure: number; squash: number; pieces: number }>;
  }
}
