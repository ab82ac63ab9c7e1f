// The shapes of the numeral candles: each digit is a few round strokes of wax.
import { mix } from '../../../math/scalar.ts';
import type { Triple } from '../../../math/space.ts';
import type { Patch } from '../../../geometry/props/patches.ts';
import { FINISH, NUMERAL_RADIUS } from '../constants.ts';

/** The middle line of a stroke, for `along` from 0 to 1, on a grid where a digit is 10 high. */
type Path = (along: number) => readonly [x: number, y: number];

/** The size of the grid's unit, and the height of its baseline above the jelly. */
const GRID = 0.068;
const BASELINE = NUMERAL_RADIUS + 0.015;
export const NUMERAL_HEIGHT = BASELINE + 10 * GRID + NUMERAL_RADIUS;
const STEPS_ALONG = 24;

const line =
  (x1: number, y1: number, x2: number, y2: number): Path =>
  (along) => [mix(x1, x2, along), mix(y1, y2, along)];

/** Part of an ellipse, between two angles in degrees. */
const arc =
  (x: number, y: number, halfWidth: number, halfHeight: number, from: number = 0, to: number = 360): Path =>
  (along) => {
    const angle = (mix(from, to, along) * Math.PI) / 180;
    return [x + halfWidth * Math.cos(angle), y + halfHeight * Math.sin(angle)];
  };

/** Every digit has wax at the top and the bottom of x = 0, where its wick and its spike go. */
const DIGITS: readonly (readonly Path[])[] = [
  [arc(0, 5, 2.8, 5)],
  [line(0, 0, 0, 10), line(0, 10, -2.2, 8.2)],
  [arc(0, 7.3, 2.7, 2.7, 165, -40), line(2.07, 5.56, -2.7, 0), line(-2.7, 0, 2.8, 0)],
  [arc(0, 7.65, 2.5, 2.35, 155, -90), arc(0, 2.65, 2.8, 2.65, 90, -155)],
  [line(0, 0, 0, 10), line(0, 10, -4.9, 2.8), line(-4.9, 2.8, 1.4, 2.8)],
  [line(2.3, 10, -1.9, 10), line(-1.9, 10, -2.19, 5.46), arc(-0.1, 3.2, 2.95, 3.2, 135, -145)],
  [arc(0, 3, 2.8, 3), arc(1.2, 3, 4, 7, 180, 86)],
  [line(-2.3, 10, 3.4, 10), line(3.4, 10, 0, 0)],
  [arc(0, 7.7, 2.4, 2.3), arc(0, 2.7, 2.8, 2.7)],
  [arc(0, 7, 2.8, 3), arc(-1.2, 7, 4, 7, 0, -94)],
];

function tubeAlong(path: Path): Patch {
  const at = (along: number, round: number): Triple => {
    const [x, y] = path(along),
      [nextX, nextY] = path(along + 1e-4);
    const angle = 2 * Math.PI * round;
    const sideways = (NUMERAL_RADIUS * Math.cos(angle)) / Math.hypot(nextX - x, nextY - y);
    return [
      x * GRID - (nextY - y) * sideways,
      BASELINE + y * GRID + (nextX - x) * sideways,
      -NUMERAL_RADIUS * Math.sin(angle),
    ];
  };
  return { finish: FINISH.numeral, columns: 2 * STEPS_ALONG, rows: 16, at };
}

function ballAt([x, y]: readonly [number, number]): Patch {
  const at = (round: number, up: number): Triple => {
    const radius = NUMERAL_RADIUS * Math.sin(Math.PI * up);
    return [
      x * GRID + radius * Math.cos(2 * Math.PI * round),
      BASELINE + y * GRID - NUMERAL_RADIUS * Math.cos(Math.PI * up),
      -radius * Math.sin(2 * Math.PI * round),
    ];
  };
  return { finish: FINISH.numeral, columns: 16, rows: 8, at };
}

/** A digit's wax, standing at the origin and facing +z. */
export const numeralPatches = (digit: number): Patch[] =>
  DIGITS[digit].flatMap((path) => [tubeAlong(path), ballAt(path(0)), ballAt(path(1))]);

/** The least and the greatest x of a digit's wax. */
export function numeralSides(digit: number): [left: number, right: number] {
  const across = DIGITS[digit].flatMap((path) =>
    Array.from({ length: STEPS_ALONG + 1 }, (_, step) => path(step / STEPS_ALONG)[0] * GRID),
  );
  return [Math.min(...across) - NUMERAL_RADIUS, Math.max(...across) + NUMERAL_RADIUS];
}
