// How a body lies in solver memory, in 32-bit words. Both kernels read this file, so it must stay
// valid as TypeScript and as AssemblyScript. Addresses stored in memory are in bytes.

// The header: where the arrays are, then this step's settings.
export const NODE_COUNT = 0;
/** x y z inverseMass per node, then one spare node that the unused lanes of a batch point at. */
export const POSITIONS = 1;
/** The positions at the start of the substep. */
export const PREVIOUS = 2;
/** x y z 0 per node. */
export const VELOCITIES = 3;
export const TET_BATCHES = 4;
export const TET_BATCH_COUNT = 5;
export const EDGE_BATCHES = 6;
export const EDGE_BATCH_COUNT = 7;
export const SUBSTEP_SECONDS = 8;
export const GRAVITY = 9;
/** The share of the way to its rigid goal that a tet moves in one substep. */
export const SHAPE_STIFFNESS = 10;
/** 6 / (bulk modulus × substep²), since the kernels work in sixfold volumes. */
export const VOLUME_COMPLIANCE = 11;
/** The share of an edge's stretching speed that one pass removes. */
export const EDGE_DAMPING = 12;
export const STATIC_FRICTION = 13;
export const KINETIC_FRICTION = 14;
export const MAX_SPEED = 15;
export const HEADER_WORDS = 16;

// A batch is four elements that share no node, one per SIMD lane. Each row below is four words, one per lane.
export const LANES = 4;

/** 4 rows: each corner's byte offset in the node arrays. */
export const TET_NODES = 0;
/** 3 rows: the shares of the tet's mass at corners 1 to 3. */
export const TET_MASS_SHARES = 4;
/** 12 rows: each corner's rest offset from the centre of mass. */
export const TET_OFFSETS = 7;
/** 9 rows: mass share × rest offset for corners 1 to 3, divided by the trace of the rest covariance C. */
export const TET_MOMENTS = 19;
/** 6 rows: (I − C / tr C)⁻¹, as xx yy zz xy xz yz. */
export const TET_INVERSE_INERTIA = 28;
/** Six times the rest volume. */
export const TET_VOLUME = 34;
/** 4 rows: the quaternion x y z w, kept from one substep to warm-start the next. */
export const TET_ROTATION = 35;
export const TET_ROWS = 39;

/** An edge batch is only its two ends' byte offsets. */
export const EDGE_ROWS = 2;

/** Keeps the rotation step bounded when a tet is crushed and its covariance has almost no trace. */
export const MIN_TRACE = 0.7;
export const TINY = 1e-20;
