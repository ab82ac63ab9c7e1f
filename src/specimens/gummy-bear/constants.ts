/** The bear sits on y = 0 and faces +z. Its back is flat, this far behind the origin. */
export const BACK = 0.66;
export const HEIGHT = 3.04;
