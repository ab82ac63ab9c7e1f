export type JellyCutRejection = 'missed' | 'too-thin' | 'too-many' | 'busy';

// Every element that has a knife fires these.
declare global {
  interface HTMLElementEventMap {
    'jelly-cut': CustomEvent<{ pieces: number; removed: number[]; added: number[] }>;
    'jelly-cut-rejected': CustomEvent<{ reason: JellyCutRejection }>;
  }
}
