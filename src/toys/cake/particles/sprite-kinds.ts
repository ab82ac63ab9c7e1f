/** As numbered in sprites.wgsl. */
export const SPRITE = { sprinkle: 0, drop: 1, dome: 2, smoke: 3, glow: 4, flame: 5, jet: 6, arc: 7 } as const;
