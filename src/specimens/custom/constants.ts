/** The artwork texture stores a distance plus this, since a texel cannot be negative. */
export const DISTANCE_BIAS = 0.75;
/** The most separate bodies that artwork is cast as. */
export const MAX_PARTS = 30;
/** A picture's texture is this many times as tall as its outline, to make room for its detail. */
export const PICTURE_ROWS = 3;
/** A tile's knocked-out letters are this near to clear jelly. They stay pale in any colour, but are not see-through. */
export const KNOCKOUT_CLEARNESS = 0.8;
