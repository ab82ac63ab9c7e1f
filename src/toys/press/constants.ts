/** A platen is a rectangle of these half-sides, grown by the radius. */
export type Platen = Readonly<Record<'halfX' | 'halfZ' | 'radius' | 'height' | 'rim', number>>;

/** The phase of the stripes on a platen's side advances by this many radians per unit. */
export const STRIPE_RATE = 21;
export const PLATEN = { halfX: 0, halfZ: 0, radius: 1.05, height: 0.34, rim: 0.06 } as const;
/** The platen for a word. Its sides are whole numbers of stripes long, so that those meet. */
export const LONG_PLATEN = {
  ...PLATEN,
  halfX: (10 * Math.PI) / STRIPE_RATE,
  halfZ: (3 * Math.PI) / STRIPE_RATE,
  radius: 0.25,
} as const;
/** The distance from the platen's axis to each post. Each post stands in a collar. */
export const POST_OFFSET = 2.08;
export const COLLAR = { radius: 0.31, height: 0.24, rim: 0.03 } as const;
/** The bed is this rectangle, grown by the radius of its corners. */
export const BED_CORE = { halfX: 2.36, halfZ: 1.35 } as const;
export const BED_CORNER = 0.26;

/** The machine's materials. The skirt is the floor round the bed. */
export const FINISH = { turned: 0, chrome: 1, enamel: 2, hazard: 3, black: 4, bed: 5, skirt: 6, juice: 7 } as const;

/** A burst throws this many drops of juice. Each may leave a stain, and so does the jelly itself. */
export const DROPS = 22;
