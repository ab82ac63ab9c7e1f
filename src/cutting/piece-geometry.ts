import { inChunks, type Job } from '../math/job.ts';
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

/** Traces a vertex out along its normal to the sharp shape that it was rounded from. */
function traceFreshCut(
  { positions, normals }: Surface,
  vertex: number,
  origin: Origin,
  probe: Probe,
  out: Float32Array,
): void {
  let distance = 0;
  let onCut = 0;
  for (let step = 0; step < TRACE_STEPS; step++) {
    let beyond = -origin.bound.offset;
    for (let axis = 0; axis < 3; axis++) {
      probe.point[axis] = positions[vertex * 3 + axis] + normals[vertex * 3 + axis] * distance;
      beyond += probe.point[axis] * origin.bound.normal[axis];
    }
    if (step === 0 && beyond < -CUT_REACH) {
      for (let axis = 0; axis < 3; axis++) out[vertex * 4 + axis] = normals[vertex * 3 + axis];
      return;
    }
    origin.parent.sample(probe);
    const gap = -Math.max(beyond, probe.distance);
    onCut = smoothstep(-CREASE_WIDTH, CREASE_WIDTH, beyond - probe.distance);
    if (gap < 2e-4) break;
    distance += gap;
  }
  for (let axis = 0; axis < 3; axis++)
    out[vertex * 4 + axis] = mix(probe.normal[axis], origin.bound.normal[axis], onCut);
  out[vertex * 4 + 3] = distance;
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
  const probe = new Probe();
  if (origin)
    yield* inChunks(vertexCount, VERTICES_PER_YIELD, (vertex) => traceFreshCut(skin, vertex, origin, probe, freshCut));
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
    ...(('details' in skin && skin.details) || (yield* coarserDetails(skin, solid.fineness))),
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
