export const BLADE_LENGTH = 1.72;
export const BLADE_HEIGHT = 0.63;

/** The knife's materials. A toy numbers those of its other props after these. */
export const KNIFE_FINISH = { blade: 0, bevel: 1, mirror: 2, walnut: 3 } as const;
