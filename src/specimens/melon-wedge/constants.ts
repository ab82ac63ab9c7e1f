export const RADIUS = 1.04;
