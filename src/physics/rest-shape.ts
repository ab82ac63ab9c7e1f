import type { Job } from '../math/job.ts';
import { distanceAt, type Field } from '../geometry/field.ts';
import { TetLocator } from '../geometry/tet-locator.ts';
import { edgesOfTets, hullOfTets, type TetMesh, tetVolume } from '../geometry/tet-mesh.ts';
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
  readonly tetBatches: Int32Array;
  readonly edgeBatches: Int32Array;
}

/** Between nodes, a shape's true surface bulges at most this far beyond them. */
export const BULGE = 0.07;
const SURFACE_DEPTH = 0.03;

export function* buildRestShape(mesh: TetMesh, field: Field): Job<RestShape> {
  const { nodes, tets } = mesh;
  const masses = new Float32Array(nodes.length / 3);
  for (let at = 0; at < tets.length; at += 4) {
    const quarter = tetVolume(nodes, 3, tets, at) / 4;
    for (let corner = at; corner < at + 4; corner++) masses[tets[corner]] += quarter;
  }
  yield;
  const mass = masses.reduce((sum, each) => sum + each, 0);
  const centre = Float64Array.from([0, 1, 2], (axis) => masses.reduce((sum, each, node) => sum + each * nodes[node * 3 + axis], 0) / mass);
  const surfaceNodes = Uint32Array.from(masses.keys()).filter(
    (node) => distanceAt(field, nodes[node * 3], nodes[node * 3 + 1], nodes[node * 3 + 2]) > -SURFACE_DEPTH,
  );
  const edges = yield* edgesOfTets(mesh);
  return {
    nodes, tets, field, masses, mass, centre, edges, surfaceNodes,
    hull: yield* hullOfTets(mesh),
    locator: yield* TetLocator.build(mesh),
    tetBatches: yield* packTets(mesh, masses),
    edgeBatches: yield* packEdges(edges, masses.length),
  };
}
