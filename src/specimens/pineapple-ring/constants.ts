export const RING = { radius: 0.95, hole: 0.34, height: 0.56, bevel: 0.11, scallops: 14, scallopDepth: 0.02 } as const;
