import type { Triple } from '../math/space.ts';

/** The points of a regular grid, with x running fastest and then y. Sample (0, 0, 0) is at `origin`. */
export interface GridLayout {
  readonly counts: Triple;
  readonly origin: Triple;
  readonly spacing: number;
}

export interface Grid<Values> extends GridLayout {
  readonly values: Values;
}

/**
 * Any solid shape and its colours, in simulation units. It stands on y = 0, is centred on the y axis, and faces +z.
 * The model add-on makes these, and may be of another version than the elements, so members may only be added.
 */
export interface Sculpture {
  /** The signed distance to a smooth surface, negative inside. The grid's outermost samples are all outside. */
  readonly distances: Grid<Float32Array>;
  /** The sRGB colour of the nearest point of the surface, four bytes to a sample, or null if it has no colours. */
  readonly colours: Grid<Uint8ClampedArray> | null;
}
