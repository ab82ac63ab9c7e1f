import { inChunks, type Job } from '../../math/job.ts';
import { type Field, Probe } from '../fields/field.ts';
import { areaVector, INCISION_BITS, type Incision, type IncisedMesh, TET_FACES } from '../lattices/incised-mesh.ts';
import type { DetailLevel, Surface } from '../surfaces/surface.ts';
import type { Embedding } from './tet-locator.ts';

/** A skin that comes with its own binding to a mesh's nodes, so that it needs no `TetLocator`. */
export interface HullSkin extends Surface {
  readonly embedding: Embedding;
  /** The points to skin in place of `positions`: see `PieceGeometry.anchors`. */
  readonly anchors: Float32Array;
  /** Its own coarser levels of detail, used in place of `coarserDetails`. */
  readonly details?: readonly DetailLevel[];
}

/** Each edge of the hull is divided into this many segments. */
const DIVISIONS = 5;
const VERTICES_PER_FACE = ((DIVISIONS + 1) * (DIVISIONS + 2)) / 2;
const UNDIVIDED_ROUGHNESS = 0.04;
const NEWTON_STEPS = 4;
const MAX_STEP = 0.05;
/** A floor on the Newton step's squared slope, or a point would slide far where the surface runs almost along a cut. */
const MIN_SQUARED_SLOPE = 0.1;

/** A mesh's boundary triangles, anticlockwise from outside. */
export function* outwardHull({ nodes, tets }: IncisedMesh): Job<Uint32Array> {
  const count = nodes.length / 3;
  const open = new Map<number, number>();
  const cornerOf = (face: number, index: number): number => tets[(face & ~3) + TET_FACES[(face & 3) * 3 + index]];
  yield* inChunks(tets.length, 256, (face): void => {
    const a = cornerOf(face, 0),
      b = cornerOf(face, 1),
      c = cornerOf(face, 2);
    const low = Math.min(a, b, c),
      high = Math.max(a, b, c);
    const key = (low * count + a + b + c - low - high) * count + high;
    if (!open.delete(key)) open.set(key, face);
  });
  const faces = [...open.values()],
    hull = new Uint32Array(faces.length * 3);
  yield* inChunks(hull.length, 512, (at) => (hull[at] = cornerOf(faces[Math.floor(at / 3)], at % 3)));
  return hull;
}

/** The index of the incision that a hull triangle lies on, or -1 if it is part of the uncut surface. */
export const incisionOf = ({ marks }: IncisedMesh, hull: Uint32Array, at: number): number =>
  31 - Math.clz32(marks[hull[at]] & marks[hull[at + 1]] & marks[hull[at + 2]] & INCISION_BITS);

/**
 * Moves a probe onto the uncut surface by Newton steps, keeping it on the incisions in `bits`. On two of them, it can
 * only slide along their intersection.
 */
function projectOntoSurface(
  whole: Field,
  probe: Probe,
  incisions: readonly Incision[],
  bits: number,
  slide: Float64Array,
): void {
  const first = bits ? incisions[31 - Math.clz32(bits)].normal : null,
    second = bits & (bits - 1) ? incisions[31 - Math.clz32(bits & -bits)].normal : null;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    whole.sample(probe);
    if (Math.abs(probe.distance) < 5e-4) return;
    const { normal } = probe;
    if (first && second)
      for (let axis = 0; axis < 3; axis++)
        slide[axis] = first[(axis + 1) % 3] * second[(axis + 2) % 3] - first[(axis + 2) % 3] * second[(axis + 1) % 3];
    else
      for (let axis = 0; axis < 3; axis++)
        slide[axis] =
          normal[axis] -
          (first ? first[axis] * (first[0] * normal[0] + first[1] * normal[1] + first[2] * normal[2]) : 0);
    const length = Math.sqrt(slide[0] * slide[0] + slide[1] * slide[1] + slide[2] * slide[2]) + 1e-12;
    // Where three cuts meet at a point, it cannot slide at all.
    for (let rest = second ? bits : 0; rest !== 0; rest &= rest - 1) {
      const [x, y, z] = incisions[31 - Math.clz32(rest & -rest)].normal;
      if (Math.abs(x * slide[0] + y * slide[1] + z * slide[2]) > 1e-3 * length) return;
    }
    const slope = (slide[0] * normal[0] + slide[1] * normal[1] + slide[2] * normal[2]) / length;
    const distance = Math.min(
      Math.max((probe.distance * slope) / Math.max(slope * slope, MIN_SQUARED_SLOPE), -MAX_STEP),
      MAX_STEP,
    );
    for (let axis = 0; axis < 3; axis++) probe.point[axis] -= (slide[axis] / length) * distance;
  }
}

/**
 * Builds a smooth skin on a cut mesh. Hull triangles of the uncut surface are subdivided and projected onto the true
 * shape, and cut faces stay in their planes. The skin is therefore closed whenever the mesh is, slits included.
 */
export function* buildHullSkin(mesh: IncisedMesh, hull: Uint32Array, whole: Field): Job<HullSkin> {
  const { nodes, marks, incisions } = mesh;
  const faceCount = hull.length / 3,
    count = faceCount * VERTICES_PER_FACE;
  const positions = new Float32Array(count * 3),
    normals = new Float32Array(count * 3),
    anchors = new Float32Array(count * 3);
  const embedding = { nodes: new Uint32Array(count * 4), weights: new Float32Array(count * 4) };
  const triangles = new Uint32Array(faceCount * DIVISIONS * DIVISIONS * 3);
  // An edge, or a node paired with itself, is on the uncut surface if any of its triangles is.
  const outside = new Set<number>();
  const pair = (a: number, b: number): number => Math.min(a, b) * marks.length + Math.max(a, b);
  yield* inChunks(hull.length, 1024, (at): void => {
    const face = at - (at % 3);
    if (incisionOf(mesh, hull, face) < 0)
      outside.add(pair(hull[at], hull[at])).add(pair(hull[at], hull[face + ((at + 1) % 3)]));
  });

  const probe = new Probe(),
    flat = new Float64Array(3),
    slide = new Float64Array(3),
    facing = new Float64Array(3);
  let vertex = 0,
    corner = 0;
  const addVertex = (face: number, isCut: boolean, first: number, second: number, third: number): void => {
    const a = hull[face],
      b = hull[face + 1],
      c = hull[face + 2];
    for (let axis = 0; axis < 3; axis++)
      probe.point[axis] = flat[axis] =
        (nodes[a * 3 + axis] * first + nodes[b * 3 + axis] * second + nodes[c * 3 + axis] * third) / DIVISIONS;
    const isOutside =
      !isCut ||
      (first * second * third === 0 && outside.has(pair(first ? a : second ? b : c, third ? c : second ? b : a)));
    if (isOutside)
      projectOntoSurface(
        whole,
        probe,
        incisions,
        (first ? marks[a] : -1) & (second ? marks[b] : -1) & (third ? marks[c] : -1) & INCISION_BITS,
        slide,
      );
    for (let axis = 0; axis < 3; axis++) {
      positions[vertex * 3 + axis] = probe.point[axis];
      anchors[vertex * 3 + axis] = 2 * probe.point[axis] - flat[axis];
      normals[vertex * 3 + axis] = isCut ? facing[axis] : probe.normal[axis];
      embedding.nodes[vertex * 4 + axis] = hull[face + axis];
      embedding.weights[vertex * 4 + axis] = (axis === 0 ? first : axis === 1 ? second : third) / DIVISIONS;
    }
    vertex++;
  };
  const addTriangle = (a: number, b: number, c: number): void => {
    triangles[corner++] = a;
    triangles[corner++] = b;
    triangles[corner++] = c;
  };
  const undivided = new Uint32Array(hull.length);
  const addOutside = (face: number): void => {
    undivided.set([vertex, vertex + DIVISIONS, vertex + VERTICES_PER_FACE - 1], face);
    for (let row = 0; row <= DIVISIONS; row++) {
      for (let column = 0; column <= DIVISIONS - row; column++) {
        const above = vertex + DIVISIONS - row + 1;
        if (column < DIVISIONS - row) addTriangle(vertex, vertex + 1, above);
        if (column < DIVISIONS - row - 1) addTriangle(vertex + 1, above + 1, above);
        addVertex(face, false, DIVISIONS - row - column, column, row);
      }
    }
  };
  // A cut face's triangle divides only the edges that it shares with the uncut surface, and fans from its centroid.
  const addCut = (face: number, normal: Incision['normal']): void => {
    areaVector(nodes, hull[face], hull[face + 1], hull[face + 2], facing);
    const side = Math.sign(facing[0] * normal[0] + facing[1] * normal[1] + facing[2] * normal[2]),
      first = vertex;
    for (let axis = 0; axis < 3; axis++) facing[axis] = normal[axis] * side;
    for (let edge = 0; edge < 3; edge++) {
      undivided[face + edge] = vertex;
      for (
        let along = 0;
        along < (outside.has(pair(hull[face + edge], hull[face + ((edge + 1) % 3)])) ? DIVISIONS : 1);
        along++
      ) {
        const shares = [DIVISIONS - along, along, 0];
        addVertex(face, true, shares[(3 - edge) % 3], shares[(4 - edge) % 3], shares[2 - edge]);
      }
    }
    if (vertex === first + 3) return addTriangle(first, first + 1, first + 2);
    for (let each = first; each < vertex; each++) addTriangle(vertex, each, each + 1 < vertex ? each + 1 : first);
    addVertex(face, true, DIVISIONS / 3, DIVISIONS / 3, DIVISIONS / 3);
  };
  yield* inChunks(faceCount, 4, (index): void => {
    const incision = incisionOf(mesh, hull, index * 3);
    if (incision < 0) addOutside(index * 3);
    else addCut(index * 3, incisions[incision].normal);
  });
  return {
    positions: positions.slice(0, vertex * 3),
    normals: normals.slice(0, vertex * 3),
    triangles: triangles.slice(0, corner),
    embedding: { nodes: embedding.nodes.slice(0, vertex * 4), weights: embedding.weights.slice(0, vertex * 4) },
    anchors: anchors.slice(0, vertex * 3),
    details: [{ roughness: UNDIVIDED_ROUGHNESS, triangles: undivided }],
  };
}
