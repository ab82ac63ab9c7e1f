import { inChunks, type Job } from '../math/job.ts';
import { type Field, Probe } from '../geometry/fields/field.ts';
import { TetLocator } from '../geometry/skinning/tet-locator.ts';
import { edgesOfTets, hullOfTets, type TetMesh, TETS_PER_YIELD, tetVolume } from '../geometry/lattices/tet-mesh.ts';
import { packEdges, packTets } from './kernel/batches.ts';
import { packLinks } from './kernel/links.ts';

/** A body's nodes and the elements that join them. Density is 1, except in a crumb. */
export interface Elements extends TetMesh {
  readonly field: Field;
  readonly masses: Float32Array;
  readonly edges: Uint32Array;
  /** The kind of element in `batches`. For both kinds, `tets` lists the tets that have a volume constraint. */
  readonly elements: 'tets' | 'cells';
  readonly batches: Int32Array;
}

/** Everything about a body that never changes. */
export interface RestShape extends Elements {
  readonly mass: number;
  /** The centre of mass, in the rest frame. */
  readonly centre: Float64Array;
  /** The height of the centre of mass over the lowest node. */
  readonly standingHeight: number;
  /** The total rest volume of `tets`. */
  readonly tetVolume: number;
  /** Between nodes, the true surface bulges at most this far beyond them. */
  readonly bulge: number;
  /** The boundary triangles of `tets`, in no particular winding. */
  readonly hull: Uint32Array;
  /** The nodes that can touch another body, and the rest normal at each. */
  readonly surfaceNodes: Uint32Array;
  readonly surfaceNormals: Float32Array;
  readonly locator: TetLocator;
  /** The weights that fit each node's frame (see kernel/links.ts). */
  readonly links: Int32Array;
  readonly edgeBatches: Int32Array;
}

/** A node less deep than this counts as a surface node. */
const SURFACE_DEPTH = 0.03;
const MIN_BULGE = 0.07;
const BULGE_PER_SPACING = 0.45;

/**
 * Derives the rest of a `RestShape` from its elements. `isFlush` says that the mesh follows the true surface closely,
 * so that the surface hardly bulges between nodes.
 */
export function* finishRestShape(elements: Elements, isFlush: boolean = false): Job<RestShape> {
  const { nodes, tets, masses, field, edges } = elements;
  const mass = masses.reduce((sum, each) => sum + each, 0);
  const centre = new Float64Array(3);
  const onSurface: number[] = [],
    normals: number[] = [];
  const probe = new Probe();
  let lowest = Infinity,
    volume = 0;
  yield* inChunks(masses.length, 32, (node): void => {
    for (let axis = 0; axis < 3; axis++) centre[axis] += (nodes[node * 3 + axis] * masses[node]) / mass;
    lowest = Math.min(lowest, nodes[node * 3 + 1]);
    probe.point.set(nodes.subarray(node * 3, node * 3 + 3));
    field.sample(probe);
    if (probe.distance <= -SURFACE_DEPTH) return;
    onSurface.push(node);
    normals.push(...probe.normal);
  });
  yield* inChunks(tets.length / 4, 4 * TETS_PER_YIELD, (tet): void => {
    volume += tetVolume(nodes, 3, tets, tet * 4);
  });
  // The fields are listed instead of spread, so that tet and cell shapes share one hidden class.
  return {
    nodes,
    tets,
    masses,
    field,
    edges,
    elements: elements.elements,
    batches: elements.batches,
    mass,
    centre,
    standingHeight: centre[1] - lowest,
    tetVolume: volume,
    bulge: isFlush ? MIN_BULGE : Math.max(MIN_BULGE, BULGE_PER_SPACING * Math.cbrt(mass / masses.length)),
    surfaceNodes: new Uint32Array(onSurface),
    surfaceNormals: new Float32Array(normals),
    hull: yield* hullOfTets(elements),
    locator: yield* TetLocator.build({ nodes, tets }),
    links: yield* packLinks(nodes, edges),
    edgeBatches: yield* packEdges(nodes, edges),
  };
}

/**
 * A node of a flush mesh has at least this share of the mean mass. Exact cuts leave some nodes almost massless, and
 * those would vibrate.
 */
const MIN_MASS_SHARE = 0.2;

/** Builds the rest shape of a tet mesh, with each tet's mass shared equally among its corners. */
export function* buildTetShape(mesh: TetMesh, field: Field, isFlush: boolean = false): Job<RestShape> {
  const { nodes, tets } = mesh;
  const masses = new Float32Array(nodes.length / 3);
  yield* inChunks(tets.length / 4, TETS_PER_YIELD, (tet): void => {
    const quarter = tetVolume(nodes, 3, tets, tet * 4) / 4;
    for (let corner = tet * 4; corner < tet * 4 + 4; corner++) masses[tets[corner]] += quarter;
  });
  const least = isFlush ? (MIN_MASS_SHARE * masses.reduce((sum, each) => sum + each, 0)) / masses.length : 0;
  for (let node = 0; node < masses.length; node++) masses[node] = Math.max(masses[node], least);
  return yield* finishRestShape(
    {
      nodes,
      tets,
      field,
      masses,
      edges: yield* edgesOfTets(mesh),
      elements: 'tets',
      batches: yield* packTets(mesh, masses),
    },
    isFlush,
  );
}
