// Every entry of the package exports these. `JellyEventMap` has the events of all the elements, since they bubble to
// any ancestor, so the types that those events name come with it.
export type { JellyErrorReason, JellyEventMap, JellyRenderer, JellyStatus } from './base/events.ts';
export type { JellyPiece, JellyPoint, JellyState } from './base/state.ts';
export type { JellyCutRejection } from './knife/events.ts';
export type { JellyFruit } from './press/events.ts';
