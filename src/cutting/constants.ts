/** How many flat faces, and how many seeds and bubbles, the shaders can hold for one piece. */
export const MAX_WALLS = 12;
export const MAX_INCLUSIONS = 128;
