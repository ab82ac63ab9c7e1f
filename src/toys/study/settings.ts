import type { Triple } from '../../math/space.ts';
import type { Material } from '../../physics/material.ts';
import { materialOf, type Specimen } from '../../specimens/specimen.ts';
import type { ToySettings } from '../toy.ts';

export interface StudySettings extends ToySettings {
  readonly tool: 'hand' | 'knife';
  readonly variety: string;
  /** A colour in sRGB from 0 to 255. It overrides `variety` for a jelly that can be dyed. */
  readonly colour?: Triple | null;
  /** Colours for a word's letters, in reading order and repeated. They override `colour`. */
  readonly colours?: readonly Triple[];
  /** Whether a pointer that passes over the jelly dents it. */
  readonly hoverPokes?: boolean;
  /** The seconds after the last touch at which the jelly makes itself whole again. Unset, it never does. */
  readonly restore?: number | null;
  /** The two sliders, from 0 to 1. */
  readonly firmness: number;
  readonly damping: number;
  readonly showMesh: boolean;
}

/** Under reduced motion, the damping moves this share of the way to its maximum. */
const GENTLE_DAMPING = 0.45;

export const dyesOf = ({ colours }: StudySettings): Float32Array[] | undefined =>
  colours?.length ? colours.map((colour) => Float32Array.of(...colour.map((level) => level / 255), 1)) : undefined;

export function materialFor(specimen: Specimen, { firmness, damping, reducedMotion }: StudySettings): Material {
  return materialOf(specimen, firmness, reducedMotion ? damping + (1 - damping) * GENTLE_DAMPING : damping);
}
