export const MAX_CANDLES = 12;

/** The plate is flat out to `well`, then rises by `rim`. It stands on the table, whose height is `table`. */
export const PLATE = { well: 3, radius: 3.5, rim: 0.16, table: -0.07 } as const;

/** The page's colour with the lights off, in sRGB from 0 to 255. */
export const DARK_BACKDROP = [45, 32, 25] as const;

/** The props' materials, numbered after the knife's. A candle adds the number of its colour to `wax`. */
export const FINISH = { plate: 4, soot: 5, brass: 6, wax: 7 } as const;

export const SPRITE = { sprinkle: 0, drop: 1, dome: 2, smoke: 3, glow: 4, flame: 5, jet: 6, arc: 7 } as const;
