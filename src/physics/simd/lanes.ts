// Arithmetic on four floats at once, and moves between nodes (x y z w) and lanes (x x x x).

@inline export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}


@inline export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}


@inline export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}
/** a + b × c */
@inline export function addProduct(a: v128, b: v128, c: v128): v128 {
  return add(a, mul(b, c));
}
/** a × b − c × d, one component of a cross product. */
@inline export function cross(a: v128, b: v128, c: v128, d: v128): v128 {
  return sub(mul(a, b), mul(c, d));
}


@inline export function dot(ax: v128, ay: v128, az: v128, bx: v128, by: v128, bz: v128): v128 {
  return add(add(mul(ax, bx), mul(ay, by)), mul(az, bz));
}

/** The sum of a node's x, y and z. */
@inline export function sum(vector: v128): f32 {
  return f32x4.extract_lane(vector, 0) + f32x4.extract_lane(vector, 1) + f32x4.extract_lane(vector, 2);
}

// A 4 × 4 transpose is two rounds of these.
@inline export function zipLow(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 0, 4, 1, 5);
}


@inline export function zipHigh(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 2, 6, 3, 7);
}


@inline export function joinLow(a: v128, b: v128): v128 {
  return v128.shuffle<u64>(a, b, 0, 2);
}


@inline export function joinHigh(a: v128, b: v128): v128 {
  return v128.shuffle<u64>(a, b, 1, 3);
}


@inline export function word(body: usize, index: i32): usize {
  return load<u32>(body + index * 4);
}


@inline export function setting(body: usize, index: i32): f32 {
  return load<f32>(body + index * 4);
}


@inline export function row(batch: usize, index: i32): v128 {
  return v128.load(batch + index * 16);
}

/** The address of the node that one lane of a batch's row refers to. */
@inline export function nodeAt(nodes: usize, batch: usize, index: i32, lane: i32): usize {
  return nodes + load<u32>(batch + index * 16 + lane * 4);
}


@inline export function node(nodes: usize, batch: usize, index: i32, lane: i32): v128 {
  return v128.load(nodeAt(nodes, batch, index, lane));
}

/** Writes lanes back to the four nodes of a batch's row. */
@inline export function scatter(nodes: usize, batch: usize, index: i32, x: v128, y: v128, z: v128, w: v128): void {
  const xyLow = zipLow(x, y),
    xyHigh = zipHigh(x, y),
    zwLow = zipLow(z, w),
    zwHigh = zipHigh(z, w);
  v128.store(nodeAt(nodes, batch, index, 0), joinLow(xyLow, zwLow));
  v128.store(nodeAt(nodes, batch, index, 1), joinHigh(xyLow, zwLow));
  v128.store(nodeAt(nodes, batch, index, 2), joinLow(xyHigh, zwHigh));
  v128.store(nodeAt(nodes, batch, index, 3), joinHigh(xyHigh, zwHigh));
}

// The first round of the transpose, for a pair of lanes of a batch's row.
@inline export function gatherXY(nodes: usize, batch: usize, index: i32, lane: i32): v128 {
  return zipLow(node(nodes, batch, index, lane), node(nodes, batch, index, lane + 1));
}


@inline export function gatherZW(nodes: usize, batch: usize, index: i32, lane: i32): v128 {
  return zipHigh(node(nodes, batch, index, lane), node(nodes, batch, index, lane + 1));
}

// One coordinate of the four nodes of a batch's row. The compiler shares the loads between them.
@inline export function gatherX(nodes: usize, batch: usize, index: i32): v128 {
  return joinLow(gatherXY(nodes, batch, index, 0), gatherXY(nodes, batch, index, 2));
}


@inline export function gatherY(nodes: usize, batch: usize, index: i32): v128 {
  return joinHigh(gatherXY(nodes, batch, index, 0), gatherXY(nodes, batch, index, 2));
}


@inline export function gatherZ(nodes: usize, batch: usize, index: i32): v128 {
  return joinLow(gatherZW(nodes, batch, index, 0), gatherZW(nodes, batch, index, 2));
}


@inline export function gatherW(nodes: usize, batch: usize, index: i32): v128 {
  return joinHigh(gatherZW(nodes, batch, index, 0), gatherZW(nodes, batch, index, 2));
}

/** The dot product with three rows of a batch, `step` rows apart. */
@inline export function dotRows(batch: usize, first: i32, step: i32, x: v128, y: v128, z: v128): v128 {
  return dot(x, y, z, row(batch, first), row(batch, first + step), row(batch, first + 2 * step));
}
