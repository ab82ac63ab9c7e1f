import { type Quat, quat, vec3 } from 'wgpu-matrix';
import { inChunks, type Job } from '../../math/job.ts';
import { clamp, mix } from '../../math/scalar.ts';
import { Box, type Plane, toTriple, type Triple } from '../../math/space.ts';
import { ConvexField } from '../../geometry/fields/convex-field.ts';
import { ScaledField } from '../../geometry/fields/scaled-field.ts';
import { StretchedField } from '../../geometry/fields/stretched-field.ts';
import { merged } from '../../geometry/surfaces/components.ts';
import { CagedSolid } from '../../cutting/caged-solid.ts';
import { FilledSolid } from '../../cutting/filled-solid.ts';
import { buildGeometry, type PieceGeometry } from '../../cutting/piece-geometry.ts';
import type { JellyPart } from '../../cutting/shatter.ts';
import { type RestTransform, UNTRANSFORMED } from '../../render/scene.ts';
import { GUMMY, NODE_SPACING } from '../../specimens/gummy.ts';
import { type MeshedSpecimen, meshSpecimen, type Specimen } from '../../specimens/specimen.ts';
import { LONG_PLATEN, PLATEN, type Platen } from './constants.ts';

/** A specimen meshed for the press, as one body that fits under the platen. */
export interface FittedSpecimen extends MeshedSpecimen {
  readonly geometries: readonly [PieceGeometry];
  readonly height: number;
  readonly platen: Platen;
  /** Where its centre of mass is, and how it is turned, when it rests on the bed. */
  readonly centre: Triple;
  readonly rotation: Quat;
  readonly restTransform: RestTransform;
  /** The connected parts inside the body, if that is a cage. */
  readonly cagedParts: readonly JellyPart[] | null;
}

/** The tallest jelly that can be dropped in under the raised platen. */
const MAX_HEIGHT = 1.42;
/** The most that the long platen takes, along x and z. It is used if the jelly can then be so many times larger. */
const LONG_ROOM = { width: 3, depth: 0.75, gain: 1.08 } as const;
/** Lettering that would be lower than this is made taller, by up to this factor. */
const LETTERING = { height: 1.25, mostStretch: 1.65 } as const;
/** A cage is at least this share of its height wide and deep, or it would buckle. */
const STOUTNESS = 0.55;
/** A cage has a flat foot, which is the shape's shadow shrunk to this share. A long shape's ends would droop over that. */
const FOOT = 0.55;
/** The volume of a fruit. A larger cage has its nodes further apart, so that it costs no more. */
const FRUIT_VOLUME = 1.5;
const MIN_LAYERS = 2.5;

const boxOf = (points: Float32Array): Box => new Box().fit(points, 3, points.length / 3);

function* mapPoints(points: Float32Array, map: (point: Float32Array) => void): Job<Float32Array> {
  const mapped = new Float32Array(points.length),
    point = vec3.create();
  yield* inChunks(points.length / 3, 1000, (index): void => {
    for (let axis = 0; axis < 3; axis++) point[axis] = points[index * 3 + axis];
    map(point);
    mapped.set(point, index * 3);
  });
  return mapped;
}

/** Makes a piece `scale` times smaller, and then `stretch` times longer along z. */
function* resize({ solid, skin, volume }: PieceGeometry, scale: number, stretch: number): Job<JellyPart> {
  const factors = [1 / scale, 1 / scale, stretch / scale];
  const positions = yield* mapPoints(skin.positions, (point) => vec3.multiply(point, factors, point));
  const normals = yield* mapPoints(skin.normals, (normal) =>
    vec3.normalize(vec3.divide(normal, factors, normal), normal),
  );
  const field = new ScaledField(solid.field, scale, [0, 0, 0]);
  return {
    field: stretch === 1 ? field : new StretchedField(field, stretch),
    walls: solid.walls().map(({ normal, offset }): Plane => {
      const gradient = vec3.divide(normal, factors);
      return { normal: toTriple(vec3.normalize(gradient)), offset: offset / vec3.length(gradient) };
    }),
    edgeRadius: solid.edgeRadius / scale,
    inclusions: (solid.contents?.() ?? solid.inclusions()).map((each) => ({
      ...each,
      centre: toTriple(vec3.multiply(each.centre, factors)),
      size: each.size / scale,
    })),
    spacing: NODE_SPACING,
    skin: { positions, normals, triangles: skin.triangles },
    volume: (volume * stretch) / scale ** 3,
    fineness: solid.fineness ?? 1,
  };
}

/** Makes one body of the parts. `up` is the axis of rest space that is vertical, and `floor` is the bed's place on it. */
function* encage(parts: readonly JellyPart[], up: number, floor: number, isLong: boolean): Job<PieceGeometry> {
  const skin = yield* merged(parts.map((part) => part.skin));
  const { min, max } = boxOf(skin.positions);
  const size = vec3.subtract(max, min);
  const foot = yield* mapPoints(skin.positions, (point): void => {
    for (let axis = isLong ? 1 : 0; axis < 3; axis++) point[axis] = mix(min[axis] + size[axis] / 2, point[axis], FOOT);
    point[up] = floor;
  });
  const points = new Float32Array(2 * foot.length);
  points.set(foot);
  points.set(skin.positions, foot.length);
  const padding = toTriple(size.map((length) => Math.max(STOUTNESS * size[up] - length, 0) / 2));
  const cage = (yield* ConvexField.around(points)).padded(padding);
  const volume = padding.reduce((product, each, axis) => product * (size[axis] + 2 * each), 0.7);
  const spacing = Math.min(NODE_SPACING * Math.max(1, Math.cbrt(volume / FRUIT_VOLUME)), size[up] / MIN_LAYERS);
  const [{ walls, edgeRadius, fineness }] = parts;
  const inclusions = parts.flatMap((part) => part.inclusions);
  return yield* buildGeometry(
    new CagedSolid({ field: cage, walls, edgeRadius, inclusions, spacing }, skin, cage, fineness),
  );
}

/** Chooses the platen, and how many times smaller a shape must be made to fit under it. */
function* choosePlaten(points: Float32Array, { min, max }: Box): Job<{ platen: Platen; scale: number }> {
  const [width, height, depth] = vec3.subtract(max, min);
  let radius = 0;
  yield* inChunks(points.length / 3, 2000, (index): void => {
    const x = points[index * 3] - min[0] - width / 2,
      z = points[index * 3 + 2] - min[2] - depth / 2;
    radius = Math.max(radius, Math.sqrt(x * x + z * z));
  });
  const round = Math.max(height / MAX_HEIGHT, radius / (PLATEN.radius - PLATEN.rim)),
    long = Math.max(height / MAX_HEIGHT, width / LONG_ROOM.width, depth / LONG_ROOM.depth);
  return round > long * LONG_ROOM.gain ? { platen: LONG_PLATEN, scale: long } : { platen: PLATEN, scale: round };
}

/**
 * Scales any meshed jelly to fill the room under a platen. Its parts stay where they are, in one cage. With
 * `mayStretch`, a standing word is also made taller, as a condensed face would be.
 */
export function* fitMeshed({ specimen, geometries }: MeshedSpecimen, mayStretch = false): Job<FittedSpecimen> {
  const rotation = quat.fromEuler(specimen.stands ? Math.PI / 2 : 0, specimen.yaw, 0, 'yxz');
  const { positions } = yield* merged(geometries.map(({ skin }) => skin));
  const turned = yield* mapPoints(positions, (point) => vec3.transformQuat(point, rotation, point));
  const box = boxOf(turned),
    { min, max } = box;
  const { platen, scale } = yield* choosePlaten(turned, box);
  const stretch = mayStretch ? clamp((LETTERING.height * scale) / (max[1] - min[1]), 1, LETTERING.mostStretch) : 1;
  min[1] *= stretch;
  max[1] *= stretch;
  const { artwork } = specimen;
  const cagedParts: JellyPart[] = [];
  for (const geometry of geometries) cagedParts.push(yield* resize(geometry, scale, stretch));
  // Standing a jelly up turns its z axis downward.
  const [up, floor] = specimen.stands ? [2, -min[1]] : [1, min[1]];
  const whole = yield* encage(cagedParts, up, floor / scale, platen === LONG_PLATEN);
  const foot = [(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2];
  return {
    specimen: {
      ...specimen,
      material: GUMMY.material,
      artwork: artwork && { ...artwork, scale: [artwork.scale[0], artwork.scale[1] / stretch] },
    },
    geometries: [whole],
    height: (max[1] - min[1]) / scale,
    platen,
    centre: toTriple(vec3.addScaled(vec3.transformQuat([...whole.shape.centre], rotation), foot, -1 / scale)),
    rotation,
    restTransform: { scale, offset: [0, 0, 0] },
    cagedParts,
  };
}

/** Meshes a specimen for the press. One that is made of a `FilledSolid` was made for it, and is left as it is. */
export function* fitUnderPlaten(specimen: Specimen): Job<FittedSpecimen> {
  const meshed = yield* meshSpecimen(specimen);
  const [whole, ...others] = meshed.geometries;
  if (others.length > 0 || !(whole.solid instanceof FilledSolid)) return yield* fitMeshed(meshed);
  const { min, max } = boxOf(whole.skin.positions);
  return {
    specimen: meshed.specimen,
    geometries: [whole],
    // The height is rounded, since the mesher leaves a flat face slightly off its plane.
    height: Math.round((max[1] - min[1]) * 100) / 100,
    platen: PLATEN,
    centre: [0, whole.shape.standingHeight, 0],
    rotation: quat.fromEuler(0, specimen.yaw, 0, 'yxz'),
    restTransform: UNTRANSFORMED,
    cagedParts: null,
  };
}
