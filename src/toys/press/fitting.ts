import type { Job } from '../../math/job.ts';
import { Box, type Plane, toTriple, type Triple } from '../../math/space.ts';
import { ScaledField } from '../../geometry/fields/scaled-field.ts';
import type { Inclusion } from '../../geometry/inclusion.ts';
import { FilledSolid } from '../../cutting/filled-solid.ts';
import { buildGeometry, type PieceGeometry } from '../../cutting/piece-geometry.ts';
import { type RestTransform, UNTRANSFORMED } from '../../render/scene.ts';
import { gummySolid } from '../../specimens/gummy.ts';
import { type MeshedSpecimen, meshSpecimen, type Specimen } from '../../specimens/specimen.ts';
import { PLATEN } from './constants.ts';

/** A specimen meshed for the press: it lies on y = 0, fits under the platen, and can be fractured. */
export interface FittedSpecimen extends MeshedSpecimen {
  readonly height: number;
  readonly restTransform: RestTransform;
}

/** The tallest jelly that can be dropped in under the raised platen. */
const MAX_HEIGHT = 1.1;
/** The padding round a part's bounds in the grid that its skin is meshed on. */
const MARGIN = 0.08;

function boxOf(geometries: readonly PieceGeometry[]): Box {
  const box = new Box();
  box.clear();
  for (const { skin } of geometries) box.include(new Box().fit(skin.positions, 3, skin.positions.length / 3));
  return box;
}

/** Meshes a part again, at the size and place that the transform gives it. */
function* refit(geometry: PieceGeometry, { scale, offset }: RestTransform): Job<PieceGeometry> {
  const { solid } = geometry;
  const { min, max } = boxOf([geometry]);
  const moved = (point: Triple): Triple => toTriple(point.map((part, axis) => (part - offset[axis]) / scale));
  const movePlane = ({ normal, offset: distance }: Plane): Plane => ({
    normal,
    offset: (distance - normal[0] * offset[0] - normal[1] * offset[1] - normal[2] * offset[2]) / scale,
  });
  const moveInclusion = (each: Inclusion): Inclusion => ({
    ...each,
    centre: moved(each.centre),
    size: each.size / scale,
  });
  const shape = {
    field: new ScaledField(solid.field, scale, offset),
    walls: solid.walls().map(movePlane),
    edgeRadius: solid.edgeRadius / scale,
    inclusions: (solid.contents?.() ?? solid.inclusions()).map(moveInclusion),
  };
  const reach = toTriple(max.map((high, axis) => (high - min[axis]) / 2 / scale + MARGIN));
  const middle = moved(toTriple(max.map((high, axis) => (high + min[axis]) / 2)));
  return yield* buildGeometry(yield* gummySolid(shape, reach, middle));
}

export function* fitUnderPlaten(given: Specimen): Job<FittedSpecimen> {
  const { specimen, geometries } = yield* meshSpecimen(given);
  const { min, max } = boxOf(geometries);
  const width = Math.max(max[0] - min[0], max[2] - min[2]);
  const scale = Math.max(1, width / (2 * PLATEN.radius), (max[1] - min[1]) / MAX_HEIGHT);
  // The height is rounded, since the mesher leaves a flat face slightly off its plane.
  const height = Math.round(((max[1] - min[1]) / scale) * 100) / 100;
  const fitsAsItIs =
    scale === 1 && Math.abs(min[1]) < 0.01 && geometries.every(({ solid }) => solid instanceof FilledSolid);
  if (fitsAsItIs) return { specimen, geometries, height, restTransform: UNTRANSFORMED };

  const restTransform: RestTransform = { scale, offset: [(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2] };
  const refitted: PieceGeometry[] = [];
  for (const geometry of geometries) refitted.push(yield* refit(geometry, restTransform));
  return { specimen, geometries: refitted, height, restTransform };
}
