/**
 * The materials of the cake's props, as numbered in look.wgsl. The knife has those below 4. A candle adds its own
 * number to `wax`.
 */
export const FINISHES = { steel: 2, plate: 4, soot: 5, brass: 6, wax: 7 } as const;
