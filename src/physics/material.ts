/** The step of every toy but the cake, which takes two in this time. */
export const STEP_SECONDS = 1 / 60;

/** How the bodies of a world behave. Lengths are simulation units, and density is 1. */
export interface Material {
  stepSeconds: number;
  substeps: number;
  /** Units per second². */
  gravity: number;
  /** The pull of an element's rigid goal on its corners, per second². */
  shapeStiffness: number;
  /** How much stiffer a cell gets per unit of squared strain. Tets do not stiffen. */
  strainStiffening: number;
  bulkModulus: number;
  /** The shortest and longest that an edge may be, as shares of its rest length. Unset, there are no limits. */
  strainLimits?: readonly [number, number];
  /** The share of each edge's stretching speed removed per step. It takes out the buzz. */
  edgeDamping: number;
  /** How fast motion other than the body's fall and tumble dies away, per second. */
  wobbleDamping: number;
  /** Per second. */
  airDrag: number;
  /** Rolling resistance: how fast a body that barely touches the floor loses its spin, per second. */
  rollingDamping: number;
  staticFriction: number;
  kineticFriction: number;
  /** Contacts are found once in this many steps. Unset: in every one. */
  contactSteps?: number;
  /** Between two bodies. */
  contactFriction: number;
  /** Units per second. */
  maxSpeed: number;
  /** Bodies are turned back at this distance from the middle of the floor. */
  stageRadius: number;
}
