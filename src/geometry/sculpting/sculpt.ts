import { inChunks, inRanges, type Job } from '../../math/job.ts';
import { toTriple, type Triple } from '../../math/space.ts';
import type { Sculpture } from '../sculpture.ts';
import { coloursOf } from './colours.ts';
import { removeCrumbs } from './crumbs.ts';
import { facesAway } from './facing.ts';
import { hullOf } from './hull.ts';
import { redistance } from './redistance.ts';
import { findShells } from './shells.ts';
import { polish } from './smooth.ts';
import { type Part, soupOf } from './soup.ts';
import { findSubject } from './strays.ts';
import { thicken } from './thicken.ts';
import { Voxels } from './voxels.ts';

/** In simulation units. */
const SCULPTING = {
  longestSide: 3,
  /** Smoothing takes a little off again, which leaves about 0.2. */
  leastThickness: 0.245,
  /** A separate lump with less volume than this is a speck that thickening has made into a bead. */
  leastVolume: 0.012,
} as const;

/** It is odd, because samples that lie a power of two apart evict each other from the cache. */
const MOST_SAMPLES = 93;
/** The cells of air round the model, of which thickening may take three. */
const MARGIN = 7;
/** Half a cell short of the room that there is, so that a box's faces do not lie on the edges of cells. */
const CELLS_ALONG = MOST_SAMPLES - 1 - 2 * MARGIN - 0.5;
const SPACING = SCULPTING.longestSide / CELLS_ALONG;
const AXES = [0, 1, 2];

/**
 * Makes one smooth, coloured solid of any triangles, or null if they have no area. Unless their format says which way is
 * the front, an animal that faces away is turned round.
 */
export function* sculpt(parts: readonly Part[], isFrontKnown: boolean): Job<Sculpture | null> {
  const soup = yield* soupOf(parts);
  const corners = soup.corners.subarray(0, 9 * soup.count);
  const shells = yield* findShells(soup);
  const { isKept: isShellKept, bounds: subject } = yield* findSubject(shells);
  if (!(subject.longest > 0)) return null;
  const isKept = (triangle: number): boolean => isShellKept[shells.shellOf[triangle]] === 1;

  // From here on, lengths are in cells of the distance grid.
  const scale = CELLS_ALONG / subject.longest;
  const voxels = new Voxels(toTriple(AXES.map((axis) => Math.ceil(subject.size(axis) * scale) + 1 + 2 * MARGIN)));
  const middle = AXES.map((axis) => (subject.min[axis] + subject.max[axis]) / 2);
  const turn = !isFrontKnown && (yield* facesAway(soup, isKept, subject)) ? -1 : 1;
  const scales = [turn * scale, scale, turn * scale];
  yield* inRanges(corners.length, 15_000, (from, to) => {
    for (let at = from; at < to; at++)
      corners[at] = (corners[at] - middle[at % 3]) * scales[at % 3] + (voxels.counts[at % 3] - 1) / 2;
  });
  let area = 0;
  yield* inChunks(shells.count, 10_000, (shell) => (area += isShellKept[shell] * (shells.areas[shell] *= scale ** 2)));

  const hull = yield* hullOf(voxels, corners, shells, isShellKept);
  const field = yield* thicken(voxels, hull, SCULPTING.leastThickness / 2 / SPACING);
  yield* polish(voxels, field);
  yield* removeCrumbs(voxels, field, SCULPTING.leastVolume / SPACING ** 3);
  const solid = yield* redistance(voxels, field);
  if (!solid) return null;
  yield* inRanges(field.length, 30_000, (from, to) => {
    for (let at = from; at < to; at++) field[at] *= SPACING;
  });

  const colours = yield* coloursOf({ soup, isKept, area, voxels, field: hull.field }, solid);

  const foot = [(solid.min[0] + solid.max[0]) / 2, solid.min[1], (solid.min[2] + solid.max[2]) / 2];
  const placed = (point: Triple): Triple => toTriple(AXES.map((axis) => (point[axis] - foot[axis]) * SPACING));
  return {
    distances: { counts: voxels.counts, origin: placed([0, 0, 0]), spacing: SPACING, values: field },
    colours: colours && { ...colours, origin: placed(colours.origin), spacing: colours.spacing * SPACING },
  };
}
