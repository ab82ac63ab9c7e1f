/** The slice is a sector of this radius, grown by the radius of its corners. */
export const INNER_RADIUS = 1.62;
export const CORNER = 0.17;
