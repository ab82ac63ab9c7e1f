/** The time step of every toy but the cake, whose step is half as long. */
export const STEP_SECONDS = 1 / 60;

/** How the bodies of a world behave. Lengths are simulation units, and density is 1. */
export interface Material {
  stepSeconds: number;
  substeps: number;
  /** The downward acceleration, in units per second². */
  gravity: number;
  /** Shape matching's stiffness per unit mass: how hard an element's rigid goal pulls its corners, per second². */
  shapeStiffness: number;
  /** How much stiffer a cell gets per unit of squared strain. Tets do not stiffen. */
  strainStiffening: number;
  bulkModulus: number;
  /** The shortest and longest that an edge may be, as shares of its rest length. Unset, there are no limits. */
  strainLimits?: readonly [number, number];
  /** How far a node may stray from a free body's rest shape before `ShapeRecovery` acts. Unset, it never does. */
  shapeTolerance?: number;
  /** The share of each edge's stretching speed removed per step. It damps high-frequency vibration. */
  edgeDamping: number;
  /** The decay rate of all motion other than the body's rigid translation and spin, per second. */
  wobbleDamping: number;
  /** The decay rate of all motion, per second. */
  airDrag: number;
  /** Rolling resistance: how fast a body that barely touches the floor loses its spin, per second. */
  rollingDamping: number;
  /** The Coulomb friction coefficients against the floor. Cylinders use the kinetic one too. */
  staticFriction: number;
  kineticFriction: number;
  /** Whether a lone body is spared damping as it falls over: for shapes that have far to roll to a flat side. */
  topplesFreely?: boolean;
  /** Contacts are found once in this many steps. The default is 1. */
  contactSteps?: number;
  /** The Coulomb friction coefficient between two bodies. */
  contactFriction: number;
  /** The cap on a node's speed, in units per second. */
  maxSpeed: number;
  /** Bodies are turned back at this distance from the middle of the floor. */
  stageRadius: number;
}
