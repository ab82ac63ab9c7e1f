/** The fig is this ellipsoid, pinched toward its stem at -z. */
export const RADII = [0.86, 0.84, 1.02] as const;
/** The height of the fig's axis, where it is halved. */
export const AXIS_HEIGHT = 0.68;
/** The fig narrows by this share toward the stem, over this stretch of -z. */
export const NECK = { narrowing: 0.62, start: -0.1, length: 1.3 } as const;
