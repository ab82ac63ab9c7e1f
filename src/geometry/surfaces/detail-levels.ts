import { inRanges, type Job } from '../../math/job.ts';
import type { DetailLevel, Surface } from './surface.ts';

/** How readily a skin is coarsened. */
export interface DetailRules {
  /** Divides the error that its coarser skins may have. */
  readonly fineness?: number;
  /**
   * A turn between neighbouring normals counts for less beyond this many radians. That suits a shape whose only tight
   * curves are narrow rounded edges, where a facet is too small to be seen.
   */
  readonly tightTurn?: number;
}

/** The `roughness` of each coarser level, in simulation units. */
const ROUGHNESSES = [0.005, 0.011, 0.024, 0.045, 0.09];
/** A flat face counts as bent by this many radians, since it must still be able to wobble. */
const FLEX = 0.03;
const TRIANGLES_PER_YIELD = 384;
const FREE = -1;

function squaredDistance(vectors: Float32Array, a: number, b: number): number {
  const x = vectors[a * 3] - vectors[b * 3],
    y = vectors[a * 3 + 1] - vectors[b * 3 + 1],
    z = vectors[a * 3 + 2] - vectors[b * 3 + 2];
  return x * x + y * y + z * z;
}

function isFolded(positions: Float32Array, normals: Float32Array, a: number, b: number, c: number): boolean {
  const abX = positions[b] - positions[a],
    abY = positions[b + 1] - positions[a + 1],
    abZ = positions[b + 2] - positions[a + 2];
  const acX = positions[c] - positions[a],
    acY = positions[c + 1] - positions[a + 1],
    acZ = positions[c + 2] - positions[a + 2];
  const x = abY * acZ - abZ * acY,
    y = abZ * acX - abX * acZ,
    z = abX * acY - abY * acX;
  const facing =
    x * (normals[a] + normals[b] + normals[c]) +
    y * (normals[a + 1] + normals[b + 1] + normals[c + 1]) +
    z * (normals[a + 2] + normals[b + 2] + normals[c + 2]);
  return facing <= 2 * Math.sqrt(x * x + y * y + z * z);
}

/** One round of edge collapses, where the surface is nearly flat. The loops take ranges of triangles. */
class Coarsening {
  /** Per vertex: the vertex that replaces it, or `FREE` while it may still be collapsed. */
  private readonly targets: Int32Array;
  /** Per vertex: the largest difference between its normal and a neighbour's. */
  private readonly turns: Float32Array;
  /** Per vertex: the last pass of `undoFolds` in which its triangles have to be checked. */
  private readonly checkUntil: Uint16Array;
  /** The triangles that have a collapsed corner, as indices of their first corners. */
  private readonly moved: Uint32Array;
  private movedCount = 0;
  private readonly kept: Uint32Array;
  private keptCount = 0;
  private pass = 0;
  private lastPass = 0;

  constructor(
    private readonly positions: Float32Array,
    private readonly normals: Float32Array,
    private readonly triangles: Uint32Array,
    private readonly roughness: number,
    private readonly tightTurn: number,
  ) {
    this.targets = new Int32Array(positions.length / 3);
    this.turns = new Float32Array(this.targets.length);
    this.checkUntil = new Uint16Array(this.targets.length);
    this.moved = new Uint32Array(triangles.length / 3);
    this.kept = new Uint32Array(triangles.length);
  }

  /** Returns the triangles that are left. */
  *run(): Job<Uint32Array> {
    const count = this.triangles.length / 3;
    yield* inRanges(count, TRIANGLES_PER_YIELD, (from, to) => this.measureTurns(from, to));
    this.pinSeams();
    yield* inRanges(count, TRIANGLES_PER_YIELD, (from, to) => this.chooseCollapses(from, to));
    yield* inRanges(count, TRIANGLES_PER_YIELD, (from, to) => this.listMoved(from, to));
    for (; this.pass <= this.lastPass; this.pass++)
      yield* inRanges(this.movedCount, TRIANGLES_PER_YIELD, (from, to) => this.undoFolds(from, to));
    yield* inRanges(count, TRIANGLES_PER_YIELD, (from, to) => this.keep(from, to));
    return this.kept.slice(0, this.keptCount);
  }

  private measureTurns(from: number, to: number): void {
    const { triangles, normals, targets, turns } = this;
    for (let at = from * 3; at < to * 3; at++) {
      const vertex = triangles[at],
        next = triangles[at % 3 === 2 ? at - 2 : at + 1];
      turns[vertex] = Math.max(turns[vertex], Math.sqrt(squaredDistance(normals, vertex, next)));
      // These sums cancel round a closed fan.
      targets[vertex] += next;
      targets[next] -= vertex;
    }
  }

  /** A vertex whose fan is open lies on a seam. It has a twin, so it must not be collapsed. */
  private pinSeams(): void {
    const { targets } = this;
    for (let vertex = 0; vertex < targets.length; vertex++) targets[vertex] = targets[vertex] === 0 ? FREE : vertex;
  }

  private chooseCollapses(from: number, to: number): void {
    const { triangles, positions, targets, turns, roughness, tightTurn } = this;
    for (let at = from * 3; at < to * 3; at++) {
      const target = triangles[at],
        source = triangles[at % 3 === 2 ? at - 2 : at + 1];
      if (targets[source] !== FREE || (targets[target] !== FREE && targets[target] !== target)) continue;
      const turn = turns[source] > tightTurn ? Math.sqrt(turns[source] * tightTurn) : turns[source];
      if (Math.sqrt(squaredDistance(positions, target, source)) * (turn + FLEX) < roughness)
        targets[target] = targets[source] = target;
    }
  }

  private listMoved(from: number, to: number): void {
    const { triangles, targets, moved } = this;
    for (let at = from * 3; at < to * 3; at += 3) {
      let hasMoved = false;
      for (let corner = at; corner < at + 3; corner++) {
        const vertex = triangles[corner];
        if (targets[vertex] === FREE) targets[vertex] = vertex;
        else if (targets[vertex] !== vertex) hasMoved = true;
      }
      if (hasMoved) moved[this.movedCount++] = at;
    }
  }

  /**
   * A folded triangle would be drawn as a back face, so its corners' collapses are undone. That can fold a neighbour,
   * which the next pass checks. The range is of `moved`.
   */
  private undoFolds(from: number, to: number): void {
    const { triangles, positions, normals, targets, moved, checkUntil, pass } = this;
    for (let each = from; each < to; each++) {
      const first = triangles[moved[each]],
        second = triangles[moved[each] + 1],
        third = triangles[moved[each] + 2];
      if (Math.max(checkUntil[first], checkUntil[second], checkUntil[third]) < pass) continue;
      const a = targets[first],
        b = targets[second],
        c = targets[third];
      if (a === b || b === c || c === a || (a === first && b === second && c === third)) continue;
      if (!isFolded(positions, normals, a * 3, b * 3, c * 3)) continue;
      targets[first] = first;
      targets[second] = second;
      targets[third] = third;
      checkUntil[first] = checkUntil[second] = checkUntil[third] = this.lastPass = pass + 1;
    }
  }

  private keep(from: number, to: number): void {
    const { triangles, targets, kept } = this;
    for (let at = from * 3; at < to * 3; at += 3) {
      const a = targets[triangles[at]],
        b = targets[triangles[at + 1]],
        c = targets[triangles[at + 2]];
      if (a === b || b === c || c === a) continue;
      kept[this.keptCount++] = a;
      kept[this.keptCount++] = b;
      kept[this.keptCount++] = c;
    }
  }
}

/**
 * Levels of detail: ever coarser sets of triangles over a skin's own vertices. A GPU shades a 2 × 2 quad for every
 * triangle that touches it, so triangles of a few pixels cost many times what they cover.
 */
export function* coarserDetails(
  skin: Surface,
  { fineness = 1, tightTurn = Infinity }: DetailRules,
): Job<DetailLevel[]> {
  const details: DetailLevel[] = [];
  for (const roughness of ROUGHNESSES)
    details.push({
      roughness,
      triangles: yield* new Coarsening(
        skin.positions,
        skin.normals,
        (details.at(-1) ?? skin).triangles,
        roughness / fineness,
        tightTurn,
      ).run(),
    });
  return details;
}
