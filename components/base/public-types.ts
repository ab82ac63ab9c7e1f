export type {
  JellyCutRejection,
  JellyErrorReason,
  JellyEventMap,
  JellyFruit,
  JellyRenderer,
  JellyStatus,
} from './events.ts';
export type { JellyPiece, JellyPoint, JellyState } from './state.ts';
