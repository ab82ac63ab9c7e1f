export const MAX_CANDLES = 12;
export const MAX_AGE = 120;
export const MAX_PUDDLES = 12;

/** The plate is flat out to the radius `well`, then rises by `rim`. `table` is the height of the table under it. */
export const PLATE = { well: 3, radius: 3.5, rim: 0.16, table: -0.07 } as const;

/** The page's colour with the lights off, in sRGB from 0 to 255. */
export const DARK_BACKDROP = [45, 32, 25] as const;

/** The props' material ids, which follow the knife's. A spiral candle adds its colour's index to `wax`. */
export const FINISH = { plate: 4, soot: 5, brass: 6, numeral: 7, wax: 8 } as const;

/** Half the width of a numeral candle's strokes. */
export const NUMERAL_RADIUS = 0.084;

export const SPRITE = { sprinkle: 0, drop: 1, smoke: 2, glow: 3, flame: 4, jet: 5, arc: 6 } as const;
