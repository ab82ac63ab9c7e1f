import type { Material } from '../../physics/material.ts';
import type { PaletteName } from '../../specimens/rainbow-cake/stripes.ts';
import { materialOf, type Specimen } from '../../specimens/specimen.ts';
import type { ToySettings } from '../toy.ts';
import type { Tool } from './catalogue.ts';
import type { FireEffects } from './fire/fire-effects.ts';

export interface CakeSettings extends ToySettings {
  readonly tool: Tool;
  /** Whether a pointer that passes over the jelly dents it. */
  readonly hoverPokes?: boolean;
  /** The two sliders, from 0 to 1. */
  readonly firmness: number;
  readonly wobble: number;
  readonly palette: PaletteName;
  readonly candles: number;
  /** If set, numeral candles show it in place of `candles`. */
  readonly age?: number | null;
  /** Whether a message waits for the last candle, so that the sprinkles fall however many breaths it takes. */
  readonly hasMessage?: boolean;
  readonly lit: boolean;
  readonly lightsOff: boolean;
  readonly cinema: boolean;
  readonly demo: boolean;
  /** The time to freeze the demo at, in seconds, or null to play it. */
  readonly demoTime: number | null;
}

export const materialFor = (specimen: Specimen, { firmness, wobble }: CakeSettings): Material =>
  materialOf(specimen, firmness, 1 - wobble);

/** The demo is a fixed film, so it takes no view and no jiggle from the author. */
export const directed = (settings: CakeSettings): ToySettings =>
  settings.demo ? { ...settings, orbit: undefined, idles: false } : settings;

export const celebrationFor = ({ demo, hasMessage }: CakeSettings): FireEffects['celebrates'] =>
  demo ? 'never' : hasMessage ? 'last-candle' : 'wish';
