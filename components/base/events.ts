export type JellyRenderer = 'webgpu' | 'webgl2';
export type JellyStatus = 'idle' | 'loading' | 'live' | 'paused' | 'unavailable';
export type JellyErrorReason =
  | 'insecure-context'
  | 'no-webgpu'
  | 'no-adapter'
  | 'no-device'
  | 'no-webgl2'
  | 'device-lost'
  | 'shader'
  | 'bad-source'
  | 'internal';

// These are the events that every element fires. An element declares the rest in its own folder, in the same way.
declare global {
  interface HTMLElementEventMap {
    'jelly-ready': CustomEvent<{ renderer: JellyRenderer }>;
    'jelly-error': CustomEvent<{ reason: JellyErrorReason; message: string }>;
    'jelly-change': CustomEvent<{ name: string; value: string | number | boolean }>;
    'jelly-grab': CustomEvent<{ piece: number }>;
    'jelly-release': CustomEvent<{ piece: number }>;
    'jelly-reset': CustomEvent<null>;
    'jelly-settle': CustomEvent<null>;
  }
}

export type JellyEventName = keyof HTMLElementEventMap & `jelly-${string}`;

/** The events of all the elements, by name. */
export type JellyEventMap = { [Name in JellyEventName]: HTMLElementEventMap[Name] };

/** Dispatches an event that bubbles and leaves any shadow root that the element is in. */
export function fire<Name extends JellyEventName>(
  target: EventTarget,
  name: Name,
  detail: JellyEventMap[Name]['detail'],
): void {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
