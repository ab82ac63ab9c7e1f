import { inChunks, type Job } from '../math/job.ts';
import type { Field } from '../geometry/fields/field.ts';
import { CELL_TETS, type HexLattice } from '../geometry/lattices/hex-lattice.ts';
import { edgesOfTets, tetQuality, TETS_PER_YIELD, tetVolume } from '../geometry/lattices/tet-mesh.ts';
import { packCells } from './kernel/batches.ts';
import { finishRestShape, type RestShape } from './rest-shape.ts';

/**
 * Snapping flattens some tets of outer cells. Below these limits a tet gets no volume constraint, and only the cell's
 * shape matching holds its nodes.
 */
const MIN_QUALITY = 0.2;
const MIN_VOLUME_SHARE = 0.015;
/** A crumb may have no tet that good, and its skin and contacts need some. It keeps those this good beside its best. */
const SHARE_OF_BEST = 0.6;
/** A cell's least mass, as a share of a full cell's, so that snapping leaves no node almost massless. */
const MIN_MASS_SHARE = 0.15;
/** A crumb is made denser until it has this mass. Stiffness follows mass, so a neighbour would crush a lighter one. */
const MIN_BODY_MASS = 0.016;

/**
 * Builds the rest shape of a lattice of eight-node cells. `firmnessAt` scales a cell's stiffness by the position of its
 * centre. Cells `spacing` wide have a stiffness of 1.
 */
export function* buildCellShape(
  lattice: HexLattice,
  field: Field,
  spacing: number,
  firmnessAt: (x: number, y: number, z: number) => number,
): Job<RestShape> {
  const { nodes, cells, cellSize } = lattice;
  const count = cells.length / 8;
  const fullVolume = cellSize[0] * cellSize[1] * cellSize[2];
  // Shape matching pulls by distance, not by strain, so smaller cells need a harder pull to make the same jelly.
  const sizeScale = cellSize.reduce((sum, size) => sum + (spacing / size) ** 2, 0) / 3;
  const masses = new Float32Array(nodes.length / 3);
  const volumes = new Float32Array(count * 5);
  const stiffness = new Float32Array(count);
  const everyTet = new Uint32Array(count * 20);
  const validTets: number[] = [];
  const braces: number[] = [];
  // A tet's grade is 1 at the limits.
  const grades = new Float64Array(count * 5);
  yield* inChunks(count * 5, 4 * TETS_PER_YIELD, (tet): void => {
    for (let at = tet * 4; at < tet * 4 + 4; at++) everyTet[at] = cells[Math.floor(tet / 5) * 8 + CELL_TETS[at % 20]];
    grades[tet] = Math.min(
      tetVolume(nodes, 3, everyTet, tet * 4) / (MIN_VOLUME_SHARE * fullVolume),
      tetQuality(nodes, everyTet, tet * 4) / MIN_QUALITY,
    );
  });
  const leastGrade = Math.min(1, SHARE_OF_BEST * grades.reduce((best, grade) => Math.max(best, grade)));
  yield* inChunks(count, 6, (cell): void => {
    let mass = 0;
    const validBefore = validTets.length;
    for (let tet = cell * 5; tet < cell * 5 + 5; tet++) {
      if (grades[tet] < leastGrade) continue;
      mass += volumes[tet] = tetVolume(nodes, 3, everyTet, tet * 4);
      for (let at = tet * 4; at < tet * 4 + 4; at++) validTets.push(everyTet[at]);
    }
    // A flattened corner's neighbours are coplanar. The cell's long diagonals give its frame a third direction.
    if (validTets.length - validBefore < 20)
      for (let corner = 0; corner < 4; corner++) braces.push(cells[cell * 8 + corner], cells[cell * 8 + 7 - corner]);
    let x = 0,
      y = 0,
      z = 0;
    for (let at = cell * 8; at < cell * 8 + 8; at++) {
      masses[cells[at]] += Math.max(mass, MIN_MASS_SHARE * fullVolume) / 8;
      x += nodes[cells[at] * 3] / 8;
      y += nodes[cells[at] * 3 + 1] / 8;
      z += nodes[cells[at] * 3 + 2] / 8;
    }
    stiffness[cell] = sizeScale * firmnessAt(x, y, z);
  });
  const density = Math.max(1, MIN_BODY_MASS / masses.reduce((sum, mass) => sum + mass, 0));
  for (let node = 0; node < masses.length; node++) masses[node] *= density;
  const tetEdges = yield* edgesOfTets({ nodes, tets: everyTet });
  const edges = new Uint32Array(tetEdges.length + braces.length);
  edges.set(tetEdges);
  edges.set(braces, tetEdges.length);
  const batches = yield* packCells(nodes, cells, masses, volumes, stiffness);
  return yield* finishRestShape({
    nodes,
    tets: new Uint32Array(validTets),
    field,
    masses,
    edges,
    elements: 'cells',
    batches,
  });
}
