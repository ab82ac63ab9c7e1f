export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Interpolates on a log scale: equal steps in `share` give equal ratios. */
export const mixLog = (from: number, to: number, share: number): number => from * (to / from) ** share;

export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Wraps an angle to between -π and π. */
export const wrapAngle = (angle: number): number => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
