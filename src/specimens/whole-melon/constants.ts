/** The melon is this ellipsoid, with its stem toward +x. */
export const RADII = [2.2, 1.5, 1.55] as const;
/** The melon's underside is flattened at `depth` below its centre, and the edge is rounded over `softness`. */
export const BELLY = { depth: 1.43, softness: 0.3 } as const;
