export const ORANGE_SEGMENTS = 11;
/** The walls between an orange's segments stray from even spacing by up to this share of a segment. */
export const ORANGE_UNEVENNESS = 0.1;
