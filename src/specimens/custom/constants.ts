/** The artwork texture stores a distance plus this, since a texel cannot be negative. */
export const DISTANCE_BIAS = 0.75;
/** The most separate bodies that artwork is cast as. */
export const MAX_PARTS = 30;
