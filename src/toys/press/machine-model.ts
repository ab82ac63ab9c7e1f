import { LazyMesh } from '../../geometry/props/lazy-mesh.ts';
import { direction } from '../../geometry/planar/polygon.ts';
import { type Patch, lathe } from '../../geometry/props/patches.ts';
import type { CylinderShape } from '../../physics/cylinder.ts';
import { BED_CORE, BED_CORNER, COLLAR, FINISH, LONG_PLATEN, PLATEN, type Platen, POST_OFFSET } from './constants.ts';

/** A rectangle grown by a radius, between two heights. With `x`, there is one that far to each side. */
export interface Block {
  readonly x?: number;
  readonly halfX?: number;
  readonly halfZ?: number;
  readonly radius: number;
  readonly from: number;
  readonly to: number;
}

/** The piston rod, which rises from the top of the platen. */
export const RAM: CylinderShape = { radius: 0.36, height: 2.6, rim: 0 };
export const POST: CylinderShape = { radius: 0.19, height: 3.6, rim: 0 };
/** The height of the hydraulic cylinder's underside. */
export const HEADROOM = 2.75;

const { turned: TURNED, chrome: CHROME, enamel: ENAMEL, hazard: HAZARD, black: BLACK, bed: BED, skirt: SKIRT } = FINISH;
/** The bed's top is y = 0. The floor is only drawn, this much lower: the stage's walls keep the jelly off it. */
const BED_DEPTH = 0.17;
/** The height of the underside of the crown, the beam that joins the posts. */
const CROWN = 3.2;

/** A level rectangle. It faces up, or down if `halfX` is negative. */
const level = (finish: number, halfX: number, y: number, halfZ: number): Patch => ({
  finish,
  columns: 1,
  rows: 1,
  at: (u, v) => [(2 * u - 1) * halfX, y, (1 - 2 * v) * halfZ],
});

/** A cap screw with a sunken socket. */
const screw = (x: number, y: number, z: number, size: number): Patch[] =>
  lathe(
    [
      [size, y, TURNED],
      [size, y + size * 0.8],
      [size * 0.82, y + size],
      [size * 0.5, y + size, BLACK],
      [0, y + size * 0.4],
    ],
    3,
    { x, z },
  );

function post(x: number): Patch[] {
  const { radius, height } = COLLAR;
  const foot = [
    [radius, 0, TURNED],
    [radius, height - 0.03],
    [radius - 0.03, height],
    [POST.radius + 0.015, height, BLACK],
    [POST.radius, height + 0.02, CHROME],
  ] as const;
  const head = [
    [POST.radius, CROWN - 0.2, TURNED],
    [radius - 0.03, CROWN - 0.2],
    [radius, CROWN - 0.17],
    [radius, CROWN],
  ] as const;
  const nut = [
    [radius, CROWN + 0.8, TURNED],
    [radius, CROWN + 1],
    [radius - 0.04, CROWN + 1.04],
    [0, CROWN + 1.04],
  ] as const;
  return [...lathe([...foot, ...head], 8, { x }), ...lathe(nut, 8, { x })];
}

/** The bed, the posts, the crown and the hydraulic cylinder. */
function framePatches(): Patch[] {
  const bed = [
    [BED_CORNER + 0.7, -BED_DEPTH, SKIRT],
    [BED_CORNER, -BED_DEPTH, TURNED],
    [BED_CORNER, -0.035],
    [BED_CORNER - 0.035, 0, BED],
    [0, 0],
  ] as const;
  const { halfX, halfZ } = BED_CORE;
  const cylinder = [
    [RAM.radius, HEADROOM, BLACK],
    [0.43, HEADROOM, TURNED],
    [0.56, HEADROOM],
    [0.6, HEADROOM + 0.04],
    [0.6, HEADROOM + 0.2],
    [0.66, HEADROOM + 0.2, ENAMEL],
    [0.7, HEADROOM + 0.24],
    [0.7, 4.9],
    [0.6, 5],
    [0, 5],
  ] as const;
  return [
    ...lathe(bed, 5, BED_CORE),
    level(BED, halfX, 0, halfZ),
    ...post(-POST_OFFSET),
    ...post(POST_OFFSET),
    ...lathe(cylinder, 10),
    ...lathe(
      [
        [0, CROWN, ENAMEL],
        [0.46, CROWN],
        [0.52, CROWN + 0.06],
        [0.52, CROWN + 0.74],
        [0.46, CROWN + 0.8],
        [0, CROWN + 0.8],
      ],
      6,
      { halfX: POST_OFFSET },
    ),
  ];
}

/** The platen and its ram, with the underside on y = 0. */
function platenPatches(platen: Platen): Patch[] {
  const { radius, height, rim, halfX, halfZ } = platen;
  const roundedRim = [0, 1, 2, 3].map(
    (step) =>
      [radius - rim * (1 - Math.sin((step * Math.PI) / 6)), rim * (1 - Math.cos((step * Math.PI) / 6))] as const,
  );
  const band = [
    [radius, 0.115],
    [radius - 0.012, 0.125, HAZARD],
    [radius - 0.012, 0.255, TURNED],
    [radius, 0.265],
  ] as const;
  const top = [
    [radius, height - 0.035],
    [radius - 0.035, height],
    [0, height],
  ] as const;
  const ram = [
    [0.47, height, TURNED],
    [0.47, height + 0.07],
    [0.44, height + 0.1],
    [RAM.radius + 0.015, height + 0.1, BLACK],
    [RAM.radius, height + 0.12, CHROME],
    [RAM.radius, height + RAM.height],
  ] as const;
  const screws = Array.from({ length: 8 }, (_, index) => direction(((index + 0.5) * Math.PI) / 4)).flatMap(
    ({ x, z }) =>
      halfX > 0 ? screw(x * 1.6, height, Math.sign(z) * halfZ, 0.06) : screw(x * 0.74, height, z * 0.74, 0.06),
  );
  return [
    ...lathe([[0, 0, TURNED], ...roundedRim, ...band, ...top], 16, platen),
    ...(halfX > 0 ? [level(TURNED, halfX, height, halfZ), level(TURNED, -halfX, 0, halfZ)] : []),
    ...lathe(ram, 16),
    ...screws,
  ];
}

/** The steel above the bed as upright blocks with rounded corners, in the frame's own axes. */
export const blocksOf = ({ halfX, halfZ, radius, height }: Platen, gap: number): Block[] => [
  { halfX, halfZ, radius, from: gap, to: gap + height },
  { radius: RAM.radius, from: gap, to: HEADROOM },
  { radius: 0.65, from: HEADROOM, to: 5 },
  { halfX: POST_OFFSET, radius: 0.52, from: CROWN, to: CROWN + 0.8 },
  { x: POST_OFFSET, radius: POST.radius, from: 0, to: CROWN },
  { x: POST_OFFSET, radius: COLLAR.radius, from: 0, to: COLLAR.height },
];

const FRAME = new LazyMesh(framePatches);
const ROUND_PARTS = [new LazyMesh(() => platenPatches(PLATEN)), FRAME];
const LONG_PARTS = [new LazyMesh(() => platenPatches(LONG_PLATEN)), FRAME];

/** The platen's mesh, then the frame's. */
export const machinePartsFor = (platen: Platen): readonly LazyMesh[] => (platen === PLATEN ? ROUND_PARTS : LONG_PARTS);
