import { mix, smoothstep } from '../../math/scalar.ts';
import type { Triple } from '../../math/space.ts';
import { BLADE_HEIGHT, BLADE_LENGTH, KNIFE_FINISH as FINISH } from './constants.ts';
import { LazyMesh } from './lazy-mesh.ts';
import type { Patch } from './patches.ts';

// A nakiri: a vegetable knife with a rectangular blade.
// Its frame: +x runs toward the tip, the edge lies on y = 0, and the origin is the middle of the edge.
const SPINE_THICKNESS = 0.03;
const BEVEL_HEIGHT = 0.07;
const BEVEL_THICKNESS = 0.011;
const NOSE_RADIUS = 0.17;
const HEEL = -BLADE_LENGTH / 2;
const BOLSTER_END = HEEL - 0.15;
/** The handle's length, with its bolster. */
export const HANDLE_LENGTH = 1.17;
const HANDLE_END = HEEL - HANDLE_LENGTH;
const HANDLE_HEIGHT = BLADE_HEIGHT - 0.105;
const RIVET_RADIUS = 0.032;

/** The mesh's columns crowd toward the nose, where the outline curves. */
const bladeX = (u: number): number => HEEL + BLADE_LENGTH * (1 - (1 - u) ** 3);

function rounding(x: number, radius: number): number {
  const into = Math.min(Math.max(0, x + radius - BLADE_LENGTH / 2), radius);
  return radius - Math.sqrt(radius ** 2 - into ** 2);
}

const edgeAt = (x: number): number => 0.04 * Math.max(0, (x - 0.15) / 0.71) ** 2 + rounding(x, NOSE_RADIUS);
const spineAt = (x: number): number => BLADE_HEIGHT - rounding(x, 0.09);

/** The blade's cross-section: 0 is the edge, 1 the bevel's shoulder and 2 the spine. */
function section(x: number, level: number, side: number): Triple {
  const shoulder = edgeAt(x) + BEVEL_HEIGHT;
  return level <= 1
    ? [x, mix(edgeAt(x), shoulder, level), (side * BEVEL_THICKNESS * level) / 2]
    : [x, mix(shoulder, spineAt(x), level - 1), (side * mix(BEVEL_THICKNESS, SPINE_THICKNESS, level - 1)) / 2];
}

function bladePatches(): Patch[] {
  const columns = 40;
  const faces = [1, -1].flatMap((side): Patch[] => {
    const x = (u: number): number => bladeX(side > 0 ? u : 1 - u);
    const end = side * -HEEL;
    return [
      { finish: FINISH.bevel, columns, rows: 1, at: (u, v) => section(x(u), v, side) },
      { finish: FINISH.blade, columns, rows: 1, at: (u, v) => section(x(u), 1 + v, side) },
      { finish: FINISH.bevel, columns: 1, rows: 2, at: (u, v) => section(end, 2 * v, side * (1 - 2 * u)) },
    ];
  });
  return [...faces, { finish: FINISH.bevel, columns, rows: 1, at: (u, v) => section(bladeX(u), 2, 1 - 2 * v) }];
}

/** The grip's oval, swelling a little toward the butt. */
const girthAt = (x: number): number =>
  1 + 0.17 * smoothstep(BOLSTER_END, HANDLE_END + 0.3, x) - 0.05 * smoothstep(HANDLE_END + 0.3, HANDLE_END, x);
const HALF_HEIGHT = 0.105;
const HALF_WIDTH = 0.072;

function oval(x: number, scale: number, turn: number): Triple {
  const angle = turn * 2 * Math.PI;
  return [x, HANDLE_HEIGHT + Math.cos(angle) * HALF_HEIGHT * scale, Math.sin(angle) * HALF_WIDTH * scale];
}

function handlePatches(): Patch[] {
  const tube = (
    finish: number,
    from: number,
    to: number,
    rows: number,
    scale: (x: number, v: number) => number,
  ): Patch => ({
    finish,
    columns: 28,
    rows,
    at: (u, v) => oval(mix(from, to, v), scale(mix(from, to, v), v), u),
  });
  const butt = girthAt(HANDLE_END);
  const rivets = [0.2, 0.5, 0.8].flatMap((share) =>
    [1, -1].map((side): Patch => ({
      finish: FINISH.mirror,
      columns: 16,
      rows: 3,
      at(u: number, v: number): Triple {
        const x = mix(BOLSTER_END, HANDLE_END, share) + RIVET_RADIUS * (1 - v) * Math.cos(u * 2 * Math.PI);
        const y = RIVET_RADIUS * (1 - v) * Math.sin(u * 2 * Math.PI) * side;
        const wood = HALF_WIDTH * Math.sqrt(girthAt(x) ** 2 - (y / HALF_HEIGHT) ** 2);
        return [x, HANDLE_HEIGHT + y, side * (wood + 0.001 + 0.004 * v * (2 - v))];
      },
    })),
  );
  return [
    tube(FINISH.mirror, HANDLE_END - 0.025, HANDLE_END - 0.025, 1, (_, v) => butt * 0.9 * v),
    tube(FINISH.mirror, HANDLE_END - 0.025, HANDLE_END, 3, (_, v) => butt * (0.9 + 0.1 * v * (2 - v))),
    tube(FINISH.walnut, HANDLE_END, BOLSTER_END, 14, girthAt),
    tube(FINISH.mirror, BOLSTER_END, HEEL + 0.02, 8, (_, v) => 1 - 0.22 * v ** 3),
    tube(FINISH.mirror, HEEL + 0.02, HEEL + 0.02, 1, (_, v) => 0.78 * (1 - v)),
    ...rivets,
  ];
}

/** A small vegetable knife: a flat-ground blade with a thin bevel, a steel bolster and a riveted oval handle. */
export const KNIFE_MESH = new LazyMesh(() => [...bladePatches(), ...handlePatches()]);
