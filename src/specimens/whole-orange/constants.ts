/** The orange is this ellipsoid, with its stem toward +x. */
export const RADII = [1.27, 1.36, 1.36] as const;
/** The orange's underside is flattened at `depth` below its centre, and the edge is rounded over `softness`. */
export const SEAT = { depth: 1.32, softness: 0.2 } as const;
