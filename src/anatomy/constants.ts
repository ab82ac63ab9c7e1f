export const ORANGE_SEGMENTS = 11;
/** The walls between an orange's segments stray from even spacing by up to this share of a segment. */
export const ORANGE_UNEVENNESS = 0.1;

/** The width of a sculpture's texture, in texels. */
export const ATLAS_WIDTH = 2048;
/** That texture stores a distance plus this, since a texel cannot be negative. */
export const DEEPEST = 0.8;
