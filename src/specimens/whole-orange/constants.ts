/** The orange is this ellipsoid, with its stem toward +x. */
export const RADII = [1.27, 1.36, 1.36] as const;
/** Its seat is flattened this far below its middle, and rounded off over this width. */
export const SEAT = { depth: 1.32, softness: 0.2 } as const;
