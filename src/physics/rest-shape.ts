import { inChunks, type Job } from '../math/job.ts';
import { distanceAt, type Field } from '../geometry/field.ts';
import { FrameFitter } from '../geometry/skinning.ts';
import { TetLocator } from '../geometry/tet-locator.ts';
import { edgesOfTets, hullOfTets, type TetMesh, TETS_PER_YIELD, tetVolume } from '../geometry/tet-mesh.ts';
import { packEdges, packTets } from './kernel/batches.ts';

/** Everything about a body that never changes. Density is 1, so a mass is also a volume. */
export interface RestShape extends TetMesh {
  readonly field: Field;
  readonly masses: Float32Array;
  readonly mass: number;
  readonly centre: Float64Array;
  readonly edges: Uint32Array;
  readonly hull: Uint32Array;
  /** The nodes that can touch another body. */
  readonly surfaceNodes: Uint32Array;
  readonly locator: TetLocator;
  readonly fitter: FrameFitter;
  readonly tetBatches: Int32Array;
  readonly edgeBatches: Int32Array;
}

/** Between nodes, a shape's true surface bulges at most this far beyond them. */
export const BULGE = 0.07;
const SURFACE_DEPTH = 0.03;

export function* buildRestShape(mesh: TetMesh, field: Field): Job<RestShape> {
  const { nodes, tets } = mesh;
  const masses = new Float32Array(nodes.length / 3);
  yield* inChunks(tets.length / 4, TETS_PER_YIELD, (tet): void => {
    const quarter = tetVolume(nodes, 3, tets, tet * 4) / 4;
    for (let corner = tet * 4; corner < tet * 4 + 4; corner++) masses[tets[corner]] += quarter;
  });
  const mass = masses.reduce((sum, each) => sum + each, 0);
  const centre = new Float64Array(3);
  const onSurface: number[] = [];
  yield* inChunks(masses.length, 64, (node): void => {
    for (let axis = 0; axis < 3; axis++) centre[axis] += (nodes[node * 3 + axis] * masses[node]) / mass;
    if (distanceAt(field, nodes[node * 3], nodes[node * 3 + 1], nodes[node * 3 + 2]) > -SURFACE_DEPTH) onSurface.push(node);
  });
  const edges = yield* edgesOfTets(mesh);
  return {
    nodes, tets, field, masses, mass, centre, edges,
    surfaceNodes: new Uint32Array(onSurface),
    hull: yield* hullOfTets(mesh),
    locator: yield* TetLocator.build(mesh),
    fitter: yield* FrameFitter.build(nodes, edges),
    tetBatches: yield* packTets(mesh, masses),
    edgeBatches: yield* packEdges(edges, masses.length),
  };
}
