export const MAX_CHARACTERS = 24;
export const MAX_MEGABYTES = 8;
export const MAX_MEGAPIXELS = 32;
export const MAX_MODEL_MEGABYTES = 32;
