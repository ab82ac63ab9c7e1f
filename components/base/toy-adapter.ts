import type { Programs } from '../../src/render/gpu/program.ts';
import type { Feature } from '../../src/render/pipeline-set.ts';
import type { Emit } from '../../src/toys/events.ts';
import type { Toy, ToySettings } from '../../src/toys/toy.ts';
import type { ToyLoader } from './toy-loader.ts';

/** Connects an element to its toy, which is the engine's object that holds the rules and the simulation. */
export interface ToyAdapter<Played extends Toy, Events> {
  /** The toy's shaders, for each of its specimens. */
  readonly programs: Programs;
  /** Gives the anatomy of the jelly that `create` would make, so that it can be compiled while that is meshed. */
  anatomy(): string;
  /** Gives what the first picture shows besides the jelly. The rest is compiled after it. */
  features(): readonly Feature[];
  /** Makes a toy for the current settings. It rejects if the loader's signal aborts first. */
  create(loader: ToyLoader<Events>): Promise<Played>;
  /** Gives what the toy is told when any setting changes. */
  settings(): ToySettings;
  /** Reacts to one of the toy's events, before the page hears of it. */
  readonly onEvent: Emit<Events>;
  /** Tells whether playback must keep to real time and to one quality, even on a slow machine. */
  keepsRealTime?(): boolean;
}
