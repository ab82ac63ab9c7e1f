import { inChunks, type Job } from '../../math/job.ts';
import { Box } from '../../math/space.ts';
import { delaunay } from './delaunay.ts';
import { distanceAt, type Field } from '../fields/field.ts';
import type { Surface } from '../surfaces/surface.ts';
import { type TetMesh, TETS_PER_YIELD, withoutSlivers } from './tet-mesh.ts';

/**
 * In spacings: the least gap between two nodes on the skin, the depth of the shallowest inner node, and the side of the
 * inner lattice's cubes.
 */
const SKIN_GAP = 0.86;
const INNER_DEPTH = 0.55;
const CUBE_SIDE = 1.15;
const MIN_QUALITY = 0.16;
/** A sharp corner lies off its rounded field's surface. This weighs that distance against the skin's curvature. */
const CORNER_WEIGHT = 2000;
const MAX_BEND = 10;

/** The skin's vertex indices, sorted by sharpness: corners first, then edges, then faces. */
function* sharpestFirst(field: Field, { positions, normals, triangles }: Surface): Job<Uint32Array> {
  const sharpness = new Float32Array(positions.length / 3);
  yield* inChunks(triangles.length, 4096, (at): void => {
    const a = triangles[at],
      b = triangles[at % 3 === 2 ? at - 2 : at + 1];
    let turn = 0,
      length = 1e-6;
    for (let axis = 0; axis < 3; axis++) {
      turn += (normals[a * 3 + axis] - normals[b * 3 + axis]) ** 2;
      length += (positions[a * 3 + axis] - positions[b * 3 + axis]) ** 2;
    }
    sharpness[a] += Math.min(Math.sqrt(turn / length), MAX_BEND) / 6;
  });
  yield* inChunks(sharpness.length, 256, (vertex): void => {
    sharpness[vertex] +=
      CORNER_WEIGHT *
      Math.abs(distanceAt(field, positions[vertex * 3], positions[vertex * 3 + 1], positions[vertex * 3 + 2]));
  });
  return Uint32Array.from(sharpness.keys()).toSorted((a, b) => sharpness[b] - sharpness[a]);
}

/** Picks skin vertices at least `gap` apart as nodes, sharpest first. */
function* nodesOnSkin(field: Field, skin: Surface, gap: number): Job<number[]> {
  const order = yield* sharpestFirst(field, skin);
  const nodes: number[] = [];
  yield* inChunks(order.length, 256, (index): void => {
    const x = skin.positions[order[index] * 3],
      y = skin.positions[order[index] * 3 + 1],
      z = skin.positions[order[index] * 3 + 2];
    for (let at = nodes.length - 3; at >= 0; at -= 3)
      if ((nodes[at] - x) ** 2 + (nodes[at + 1] - y) ** 2 + (nodes[at + 2] - z) ** 2 < gap * gap) return;
    nodes.push(x, y, z);
  });
  return nodes;
}

/** Visits the points of a body-centred cubic lattice within a box. That lattice's Delaunay tets are all well shaped. */
export function* visitLattice(
  { min, max }: Box,
  side: number,
  visit: (x: number, y: number, z: number) => void,
): Job<void> {
  const [across, up, deep] = max.map((high, axis) => Math.floor((high - min[axis]) / side));
  const place = (axis: number, halfSteps: number): number => (min[axis] + max[axis] + halfSteps * side) / 2;
  for (let x = -across; x <= across; x++) {
    for (let y = -up; y <= up; y++) {
      for (let z = -deep; z <= deep; z++)
        if (((x ^ y) & 1) === 0 && ((x ^ z) & 1) === 0) visit(place(0, x), place(1, y), place(2, z));
    }
    yield;
  }
}

/** Fills any closed skin with tets about `spacing` wide. Corners get nodes, and no tet spans a hole or a notch. */
export function* fillWithTets(field: Field, skin: Surface, spacing: number): Job<TetMesh> {
  const nodes = yield* nodesOnSkin(field, skin, SKIN_GAP * spacing);
  const box = new Box();
  box.fit(skin.positions, 3, skin.positions.length / 3);
  yield* visitLattice(box, CUBE_SIDE * spacing, (x, y, z): void => {
    if (distanceAt(field, x, y, z) < -INNER_DEPTH * spacing) nodes.push(x, y, z);
  });
  const points = new Float32Array(nodes);
  const tets = yield* delaunay(points);
  const inside: number[] = [];
  yield* inChunks(tets.length / 4, TETS_PER_YIELD, (tet): void => {
    const [a, b, c, d] = tets.subarray(tet * 4, tet * 4 + 4);
    const middle = (axis: number): number =>
      (points[a * 3 + axis] + points[b * 3 + axis] + points[c * 3 + axis] + points[d * 3 + axis]) / 4;
    if (distanceAt(field, middle(0), middle(1), middle(2)) < 0) inside.push(a, b, c, d);
  });
  return yield* withoutSlivers(points, inside, MIN_QUALITY);
}
