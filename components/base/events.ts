export type JellyRenderer = 'webgpu' | 'webgl2';
export type JellyStatus = 'idle' | 'loading' | 'live' | 'paused' | 'unavailable';
export type JellyErrorReason =
  'insecure-context' | 'no-webgpu' | 'no-adapter' | 'no-device' | 'no-webgl2' | 'device-lost' | 'shader' | 'bad-source';
export type JellyFruit = 'watermelon' | 'orange' | 'fig' | 'pineapple';
export type JellyCutRejection = 'missed' | 'too-thin' | 'too-many' | 'busy';

/** Each event's `detail`. */
export interface JellyEventDetails {
  'jelly-ready': { renderer: JellyRenderer };
  'jelly-error': { reason: JellyErrorReason; message: string };
  'jelly-change': { name: string; value: string | number | boolean };
  'jelly-grab': { piece: number };
  'jelly-release': { piece: number };
  'jelly-cut': { pieces: number; removed: number[]; added: number[] };
  'jelly-cut-rejected': { reason: JellyCutRejection };
  'jelly-burst': { fruit: JellyFruit; pressure: number; squash: number; pieces: number };
  'jelly-candles': { lit: number; total: number };
  'jelly-wish': { candles: number };
  'jelly-reset': null;
  'jelly-settle': null;
}

export type JellyEventMap = { [Name in keyof JellyEventDetails]: CustomEvent<JellyEventDetails[Name]> };

declare global {
  interface HTMLElementEventMap extends JellyEventMap {}
}

export function fire<Name extends keyof JellyEventDetails>(
  target: EventTarget,
  name: Name,
  detail: JellyEventDetails[Name],
): void {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
