// What the candles look like, and where they stand on the cake.
import { mix } from '../../../math/scalar.ts';
import { LazyMesh } from '../../../geometry/props/lazy-mesh.ts';
import { lathe, type Patch } from '../../../geometry/props/patches.ts';
import { FINISH, MAX_CANDLES } from '../constants.ts';
import { NUMERAL_HEIGHT, numeralPatches, numeralSides } from './numerals.ts';

export interface CandleShape {
  readonly mesh: LazyMesh;
  /** How far the wax reaches above the jelly's surface, and to either side of the wick. */
  readonly height: number;
  readonly halfWidth: number;
}

/** A candle, and where on the top tier it stands. */
export interface CandlePlace {
  readonly shape: CandleShape;
  readonly x: number;
  readonly z: number;
}

/** The wick's length above the wax. */
export const WICK = 0.05;
/** How far a candle reaches into the jelly. */
const SUNK = 0.2;
const SPIRAL = { radius: 0.041, height: 0.56 } as const;
/** The ring's radius for up to five candles, and for `MAX_CANDLES`. */
const RING = [0.56, 0.72] as const;
/** The gap between numerals, and how far toward the viewer their row stands. */
const ROW = { gap: 0.045, z: 0.12 } as const;

const wickOn = (height: number): Patch[] =>
  lathe(
    [
      [0.008, height - SUNK / 2, FINISH.soot],
      [0.007, height + WICK],
      [0, height + WICK],
    ],
    4,
  );

function spiral(colour: number): CandleShape {
  const { radius, height } = SPIRAL;
  const wax = (): Patch[] =>
    lathe(
      [
        [0, -SUNK, FINISH.wax + colour],
        [radius, -SUNK + 0.03],
        [radius, height - 0.015],
        [radius * 0.7, height],
        [0, height + 0.008],
      ],
      4,
    );
  return { mesh: new LazyMesh(() => [...wax(), ...wickOn(height)]), height, halfWidth: radius };
}

function numeral(digit: number): CandleShape {
  const spike = (): Patch[] =>
    lathe(
      [
        [0, -1.5 * SUNK, FINISH.numeral],
        [0.022, -SUNK],
        [0.022, 0.08],
      ],
      3,
    );
  const mesh = new LazyMesh(() => [...numeralPatches(digit), ...spike(), ...wickOn(NUMERAL_HEIGHT)]);
  return { mesh, height: NUMERAL_HEIGHT, halfWidth: Math.max(...numeralSides(digit).map(Math.abs)) };
}

/** One for each colour of wax. */
export const SPIRALS = Array.from({ length: 6 }, (_, colour) => spiral(colour));
const NUMERALS = Array.from({ length: 10 }, (_, digit) => numeral(digit));

/**
 * Stands candles in a ring so that, from the front, the far ones show between the near ones. An even ring crowds at its
 * sides, so the more candles there are, the more evenly they are spread from left to right instead.
 */
export function ringOf(count: number): CandlePlace[] {
  if (count === 1) return [{ shape: SPIRALS[0], x: 0, z: 0 }];
  const crowding = Math.max(0, count - 5) / (MAX_CANDLES - 5);
  const radius = mix(RING[0], RING[1], crowding);
  const first = Math.PI / (2 * count);
  return Array.from({ length: count }, (_, index): CandlePlace => {
    const angle = first - (2 * Math.PI * (index - 1)) / count;
    const fromRight = (Math.acos(Math.cos(angle)) - first) / (Math.PI - 2 * first);
    const across = mix(Math.cos(angle), Math.cos(first) * (1 - 2 * fromRight), Math.sqrt(crowding));
    const depth = Math.sign(Math.sin(angle)) * Math.sqrt(1 - across * across);
    return { shape: SPIRALS[index % SPIRALS.length], x: radius * across, z: radius * depth };
  });
}

/** Stands an age's digits in a row across the middle of the cake. */
export function numeralsOf(age: number): CandlePlace[] {
  let edge = 0;
  const row = Array.from(String(age), (digit): CandlePlace => {
    const [left, right] = numeralSides(Number(digit));
    const x = edge - left;
    edge = x + right + ROW.gap;
    return { shape: NUMERALS[Number(digit)], x, z: ROW.z };
  });
  return row.map(({ shape, x, z }) => ({ shape, x: x - (edge - ROW.gap) / 2, z }));
}
