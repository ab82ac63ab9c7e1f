// The layout of a body in solver memory, as indices of 32-bit words. Both kernels read this file, so it must stay valid
// as TypeScript and as AssemblyScript. Addresses stored in memory are in bytes.

// A body's header: its arrays' addresses and counts, and the current step's settings.
export const NODE_COUNT = 0;
/** x y z inverseMass per node, then one spare node that the unused lanes of a batch point at. */
export const POSITIONS = 1;
/** The positions at the start of the substep. Between steps, `fitFrames` uses the array as scratch space. */
export const PREVIOUS = 2;
/** x y z 0 per node. */
export const VELOCITIES = 3;
/** The element batches, which hold either tets or cells. */
export const BATCHES = 4;
export const BATCH_COUNT = 5;
export const EDGE_BATCHES = 6;
export const EDGE_BATCH_COUNT = 7;
export const SUBSTEP_SECONDS = 8;
export const GRAVITY = 9;
/** Stiffness × substep². For a value s, an element moves s / (1 + s) of the way to its rigid goal per substep. */
export const SHAPE_STIFFNESS = 10;
/** 6 / (bulk modulus × substep²), since the kernels work in sixfold volumes. */
export const VOLUME_COMPLIANCE = 11;
/** The share of an edge's stretching speed that one pass removes. */
export const EDGE_DAMPING = 12;
export const STATIC_FRICTION = 13;
export const KINETIC_FRICTION = 14;
export const MAX_SPEED = 15;
/** A cell's stiffness grows by this much per unit of squared strain. */
export const STRAIN_STIFFENING = 16;
/** The shortest and longest that an edge may be, as shares of its rest length. */
export const MIN_STRETCH = 17;
export const MAX_STRETCH = 18;
/** The positions at the start of the step. */
export const STEP_START = 19;
/** Per node: the number of its links, then the links (see links.ts). */
export const LINKS = 20;
/** The time at which frames are fitted, from 0 at the start of the last step to 1 at its end. */
export const BLEND = 21;
/** Per node: its rest offset from the centre of mass, then its share of the body's mass. */
export const REST_OFFSETS = 22;

// The header goes on with what `measure` finds. Means are weighted by mass, offsets are from the centre of mass, and
// each vector takes four words.
export const BOX_MIN = 24;
export const BOX_MAX = 28;
export const CENTRE = 32;
export const MEAN_VELOCITY = 36;
/** The mean of offset × velocity. */
export const MEAN_MOMENTUM = 40;
/** 3 vectors: the mean of the offset times the rest offset's x, y and z. */
export const COVARIANCE = 44;
/** 3 vectors: the mean of the offset times its own x, y and z. */
export const SPREAD = 56;
export const MEAN_SQUARED_SPEED = 68;
export const TOP_SQUARED_SPEED = 69;
/** The number of nodes lower than `GROUND_HEIGHT`. */
export const GROUNDED = 70;
/** The result of `findDeviation`, whose input is the 3 vectors at `POSE`: the columns of the body's rotation. */
export const SQUARED_DEVIATION = 71;
export const POSE = 72;
/** The inputs of `dampNodes`. A node's new velocity is the kept share of its old one + drift + spin × offset. */
export const ADDED_DRIFT = 84;
export const ADDED_SPIN = 88;
export const KEPT_SHARE = 92;
/** The input of `pullToPose`: the speed that a node gains for each unit of its distance from the rigid pose. */
export const POSE_PULL = 93;
export const HEADER_WORDS = 96;

/** A link is four weights, which one node's coordinate adds to a row of a frame, then that node's byte offset. */
export const LINK_WORDS = 5;

/** The byte range of the loops' scratch space. Bodies are allocated after it. */
export const SCRATCH = 64;
export const SCRATCH_END = 1088;

// A batch is four elements that share no node, one per SIMD lane. Each row below is four words, one per lane.
export const LANES = 4;

// The first rows of a batch are the same for tets and cells.
/** 4 rows: the quaternion x y z w, kept from one substep to warm-start the next. */
export const ROTATION = 0;
/** 6 rows: (I − C / tr C)⁻¹ for the rest covariance C, as xx yy zz xy xz yz. */
export const INVERSE_INERTIA = 4;
/**
 * A row per corner: its byte offset in the node arrays. Then come a row per corner of its share of the element's mass,
 * and three per corner of its rest offset, from a cell's centre of mass or from a tet's first corner.
 */
export const NODES = 10;

export const TET_MASS_SHARES = 14;
export const TET_OFFSETS = 18;
/** 9 rows: mass share × rest offset from the centre of mass / tr C, for corners 1 to 3. */
export const TET_MOMENTS = 30;
/** Six times the rest volume. */
export const TET_VOLUME = 39;
/** Multiplies the share of the way to its goal that the tet moves. */
export const TET_STIFFNESS = 40;
/** 4 rows: the corners' inverse masses. */
export const TET_WEIGHTS = 41;
export const TET_ROWS = 45;

export const CELL_MASS_SHARES = 18;
export const CELL_OFFSETS = 26;
export const CELL_INVERSE_TRACE = 50;
/** Multiplies the body's shape stiffness. */
export const CELL_STIFFNESS = 51;
/** 5 rows: six times each tet's rest volume, or 0 for a tet that keeps none. */
export const CELL_VOLUMES = 52;
export const CELL_ROWS = 57;

/** An edge batch is its two ends' byte offsets, then its rest length. */
export const EDGE_LENGTH = 2;
export const EDGE_ROWS = 3;

// The header of a list of contacts.
/** The byte address of the first contact. */
export const CONTACTS = 0;
export const CONTACT_COUNT = 1;
/** The share of `CONTACT_EASING` that applies in this substep, from 0 to 1. */
export const PROGRESS = 2;
export const FRICTION = 3;
export const LIST_WORDS = 4;

// A contact joins five nodes: the touching node, with weight 1, and a tet's corners, with negative weights.
export const CONTACT_NORMAL = 0;
/** The effective mass along the normal: 1 / Σ weight² × inverse mass. */
export const CONTACT_MASS = 3;
/** Five byte addresses of node positions, then their five weights. */
export const CONTACT_NODES = 4;
export const CONTACT_WEIGHTS = 9;
/** For each of the two bodies, the bytes from a node's position to its previous one. */
export const CONTACT_PREVIOUS = 14;
/**
 * Separations along the normal, as Σ weight × position · normal: the one at which the surfaces touch, the least allowed
 * at the start of the round, and how much that least one grows during the round.
 */
export const CONTACT_LEVEL = 16;
export const CONTACT_OFFSET = 17;
export const CONTACT_EASING = 18;
export const CONTACT_WORDS = 20;

/** Keeps the rotation step bounded when a tet is crushed and its covariance has almost no trace. */
export const MIN_TRACE = 0.7;
/** A node lower than this counts as touching the floor. */
export const GROUND_HEIGHT = 1e-3;
export const TINY = 1e-20;
