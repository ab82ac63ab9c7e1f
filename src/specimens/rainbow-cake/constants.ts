/** The two tiers. A tier's top is the height of its rim. */
export const LOWER = { radius: 1.5, bottom: 0, top: 1.65 } as const;
export const UPPER = { radius: 0.93, bottom: LOWER.top, top: 2.88 } as const;
/** The radii of a tier's upper and lower edges. */
export const BEVEL = 0.13;
export const FOOT_BEVEL = 0.06;
/** How much higher a tier's middle is than its rim, and how much wider its base, per unit of radius. */
export const DOME = 0.035;
export const BULGE = 0.03;
/** The width of the curve where the two tiers meet. */
export const FILLET = 0.07;
/** The upper tier's field extends this far down into the lower tier, so that their union has no seam. */
export const SUNK = 0.6;

/** The top of each stripe but the last, from the bottom up. */
export const STRIPE_TOPS = [0.43, 0.82, 1.25, 1.73, 2.28] as const;
export const STRIPE_COUNT = STRIPE_TOPS.length + 1;
