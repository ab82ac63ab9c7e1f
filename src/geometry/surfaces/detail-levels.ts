import { inChunks, type Job } from '../../math/job.ts';
import type { DetailLevel, Surface } from './surface.ts';

/** The `roughness` of each coarser level, in simulation units. */
const ROUGHNESSES = [0.005, 0.011, 0.024, 0.045, 0.09];
/** A flat face counts as bent by this many radians, since it must still be able to wobble. */
const FLEX = 0.03;
const TRIANGLES_PER_YIELD = 384;
const FREE = -1;

const distanceBetween = (vectors: Float32Array, a: number, b: number): number =>
  Math.sqrt(
    (vectors[a * 3] - vectors[b * 3]) ** 2 +
      (vectors[a * 3 + 1] - vectors[b * 3 + 1]) ** 2 +
      (vectors[a * 3 + 2] - vectors[b * 3 + 2]) ** 2,
  );

/** Chooses edge collapses where the surface is nearly flat. Returns, for each vertex, the vertex that replaces it. */
function* chooseCollapses({ positions, normals }: Surface, triangles: Uint32Array, roughness: number): Job<Int32Array> {
  const targets = new Int32Array(positions.length / 3),
    turns = new Float32Array(targets.length);
  const after = (at: number): number => triangles[at % 3 === 2 ? at - 2 : at + 1];
  yield* inChunks(triangles.length, TRIANGLES_PER_YIELD, (at): void => {
    const from = triangles[at],
      to = after(at);
    turns[from] = Math.max(turns[from], distanceBetween(normals, from, to));
    // These sums cancel round a closed fan. A vertex on a seam has a twin, so it must not be collapsed.
    targets[from] += to;
    targets[to] -= from;
  });
  for (let vertex = 0; vertex < targets.length; vertex++) targets[vertex] = targets[vertex] === 0 ? FREE : vertex;
  yield* inChunks(triangles.length, TRIANGLES_PER_YIELD, (at): void => {
    const target = triangles[at],
      source = after(at);
    if (targets[source] !== FREE || (targets[target] !== FREE && targets[target] !== target)) return;
    if (distanceBetween(positions, target, source) * (turns[source] + FLEX) < roughness)
      targets[target] = targets[source] = target;
  });
  for (let vertex = 0; vertex < targets.length; vertex++) if (targets[vertex] === FREE) targets[vertex] = vertex;
  return targets;
}

function isFolded({ positions, normals }: Surface, a: number, b: number, c: number): boolean {
  let facing = 0,
    squared = 0;
  for (let axis = 0; axis < 3; axis++) {
    const next = (axis + 1) % 3,
      last = (axis + 2) % 3;
    const area =
      (positions[b + next] - positions[a + next]) * (positions[c + last] - positions[a + last]) -
      (positions[b + last] - positions[a + last]) * (positions[c + next] - positions[a + next]);
    facing += area * (normals[a + axis] + normals[b + axis] + normals[c + axis]);
    squared += area * area;
  }
  return facing <= 2 * Math.sqrt(squared);
}

function* coarsen(skin: Surface, triangles: Uint32Array, roughness: number): Job<Uint32Array> {
  const targets = yield* chooseCollapses(skin, triangles, roughness),
    kept = new Uint32Array(triangles.length);
  let count = 0,
    hasUndone = true;
  const keep = (triangle: number): void => {
    const at = triangle * 3,
      a = targets[triangles[at]],
      b = targets[triangles[at + 1]],
      c = targets[triangles[at + 2]];
    if (a === b || b === c || c === a) return;
    kept[count++] = a;
    kept[count++] = b;
    kept[count++] = c;
    if (
      (a === triangles[at] && b === triangles[at + 1] && c === triangles[at + 2]) ||
      !isFolded(skin, a * 3, b * 3, c * 3)
    )
      return;
    // A folded triangle would be drawn as a back face, so its corners' collapses are undone.
    for (let corner = at; corner < at + 3; corner++) targets[triangles[corner]] = triangles[corner];
    hasUndone = true;
  };
  while (hasUndone) {
    count = 0;
    hasUndone = false;
    yield* inChunks(triangles.length / 3, TRIANGLES_PER_YIELD, keep);
  }
  return kept.slice(0, count);
}

/**
 * Levels of detail: ever coarser sets of triangles over a skin's own vertices. A GPU shades a 2 × 2 quad for every
 * triangle that touches it, so triangles of a few pixels cost many times what they cover.
 */
export function* coarserDetails(skin: Surface, fineness: number = 1): Job<DetailLevel[]> {
  const details: DetailLevel[] = [];
  for (const roughness of ROUGHNESSES)
    details.push({
      roughness,
      triangles: yield* coarsen(skin, (details.at(-1) ?? skin).triangles, roughness / fineness),
    });
  return details;
}
