/** Khronos PBR Neutral subtracts the toe from every colour, and compresses what is brighter than the knee. */
export const NEUTRAL = { toe: 0.04, knee: 0.76 } as const;
