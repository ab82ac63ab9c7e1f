/** The melon is this ellipsoid, with its stem toward +x. */
export const RADII = [2.2, 1.5, 1.55] as const;
/** Its belly is flattened this far below its middle, and rounded off over this width. */
export const BELLY = { depth: 1.43, softness: 0.3 } as const;
