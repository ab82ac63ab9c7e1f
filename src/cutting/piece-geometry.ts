import { inRanges, type Job } from '../math/job.ts';
import { mix, smoothstep } from '../math/scalar.ts';
import type { Plane } from '../math/space.ts';
import { coarserDetails } from '../geometry/surfaces/detail-levels.ts';
import { type Field, Probe } from '../geometry/fields/field.ts';
import type { Inclusion } from '../geometry/inclusion.ts';
import { interleave } from '../geometry/surfaces/interleave.ts';
import { type DetailLevel, type Surface, volumeInside } from '../geometry/surfaces/surface.ts';
import type { Embedding } from '../geometry/skinning/tet-locator.ts';
import type { RestShape } from '../physics/rest-shape.ts';
import type { Solid, Wall } from './solid.ts';

/** A solid, meshed: all that is needed to simulate and draw it. It never changes, so it can be cached and shared. */
export interface PieceGeometry {
  readonly solid: Solid;
  /** The volume inside the skin. */
  readonly volume: number;
  readonly shape: RestShape;
  /** The inclusions to draw: seeds first, then bubbles, each from the lowest up. */
  readonly inclusions: readonly Inclusion[];
  readonly walls: readonly Wall[];
  readonly skin: Surface;
  /** The skin's levels of detail, from the full skin to the coarsest. */
  readonly details: readonly DetailLevel[];
  /** Binds the skin's vertices to the nodes. */
  readonly embedding: Embedding;
  /**
   * The rest points to skin, one per vertex. Phong deformation carries only half of a vertex's offset from the weighted
   * mean of its nodes, so that offset is doubled here.
   */
  readonly anchors: Float32Array;
  /**
   * Per skin vertex: its normal on the sharp shape at the moment of the cut, and its distance to that shape along its
   * rest normal. All zero if the piece was built with no `Origin`.
   */
  readonly freshCut: Float32Array;
  /** The skin as the vertex shader takes it: position, anchor, normal, nodes, weights, fresh cut. */
  readonly vertices: Float32Array;
}

/** The sharp shape that a half had before its edges rounded: its parent's field, clipped by the cut. */
export interface Origin {
  readonly parent: Field;
  readonly bound: Plane;
}

const VERTICES_PER_YIELD = 64;
/** Normals blend over this width, or the crease would zigzag between the skin's vertices. */
const CREASE_WIDTH = 0.06;
/** Further than this from the cut, rounding has changed nothing. */
const CUT_REACH = 0.35;
const TRACE_STEPS = 12;

const probe = new Probe();

/** Traces a range of vertices out along their normals, to the sharp shape that they were rounded from. */
function traceFreshCut(
  positions: Float32Array,
  normals: Float32Array,
  from: number,
  to: number,
  parent: Field,
  plane: Float64Array,
  out: Float32Array,
): void {
  const { point, normal } = probe;
  for (let vertex = from; vertex < to; vertex++) {
    const at = vertex * 3;
    for (let axis = 0; axis < 3; axis++) out[vertex * 4 + axis] = normals[at + axis];
    if (positions[at] * plane[0] + positions[at + 1] * plane[1] + positions[at + 2] * plane[2] < plane[3] - CUT_REACH)
      continue;
    let distance = 0,
      lead = 0;
    for (let step = 0; step < TRACE_STEPS; step++) {
      let beyond = -plane[3];
      for (let axis = 0; axis < 3; axis++) {
        point[axis] = positions[at + axis] + normals[at + axis] * distance;
        beyond += point[axis] * plane[axis];
      }
      parent.sample(probe);
      const gap = -Math.max(beyond, probe.distance);
      lead = beyond - probe.distance;
      if (gap < 2e-4) break;
      distance += gap;
    }
    const onCut = smoothstep(-CREASE_WIDTH, CREASE_WIDTH, lead);
    for (let axis = 0; axis < 3; axis++) out[vertex * 4 + axis] = mix(normal[axis], plane[axis], onCut);
    out[vertex * 4 + 3] = distance;
  }
}

/** Meshes a solid. Pass `origin` for a freshly cut half, whose edges start sharp. */
export function* buildGeometry(solid: Solid, origin: Origin | null = null): Job<PieceGeometry> {
  const skin = yield* solid.surface();
  const volume = yield* volumeInside(skin);
  const shape = yield* solid.restShape(skin);
  const { embedding, anchors } =
    'embedding' in skin ? skin : { embedding: yield* shape.locator.embed(skin.positions), anchors: skin.positions };
  const vertexCount = skin.positions.length / 3;
  const freshCut = new Float32Array(vertexCount * 4);
  if (origin) {
    const plane = Float64Array.of(...origin.bound.normal, origin.bound.offset);
    yield* inRanges(vertexCount, VERTICES_PER_YIELD, (from, to) =>
      traceFreshCut(skin.positions, skin.normals, from, to, origin.parent, plane, freshCut),
    );
  }
  const inclusions = solid
    .inclusions()
    .toSorted((a, b) => Number(a.kind === 'bubble') - Number(b.kind === 'bubble') || a.centre[1] - b.centre[1]);
  const vertices = yield* interleave(vertexCount, [
    skin.positions,
    anchors,
    skin.normals,
    embedding.nodes,
    embedding.weights,
    freshCut,
  ]);
  const details = [
    { roughness: 0, triangles: skin.triangles },
    ...(('details' in skin && skin.details) || (yield* coarserDetails(skin, solid))),
  ];
  return {
    solid,
    volume,
    shape,
    inclusions,
    walls: solid.walls(),
    skin,
    details,
    embedding,
    anchors,
    freshCut,
    vertices,
  };
}
