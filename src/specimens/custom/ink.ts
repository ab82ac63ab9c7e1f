import type { Job } from '../../math/job.ts';
import { clamp } from '../../math/scalar.ts';
import { byRows } from '../../geometry/planar/grid.ts';
import { extentOf, fillCells, regionsOf } from '../../geometry/planar/regions.ts';
import { type Background, difference, layoutOf } from './background.ts';

/** sRGB pixels with alpha, as a canvas gives them. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** A picture's foreground mask: the pixels that become jelly. */
export interface Ink {
  /** The width of `cover`, which has a border of `PADDING` pixels round the picture. */
  readonly width: number;
  /** Each pixel's coverage, from 0 to 255. The outline is the contour at `EDGE`. */
  readonly cover: Uint8Array;
  readonly extent: readonly [left: number, top: number, right: number, bottom: number];
  /** The ink's area and its mean stroke width, in pixels. */
  readonly area: number;
  readonly strokeWidth: number;
  /** The connected parts, each as a list of its places in `cover`. */
  readonly parts: readonly Int32Array[];
  /** For each place in `cover`: the index of its part plus one, or 0. */
  readonly labels: Uint16Array;
}

export const PADDING = 3;
export const EDGE = 127.5;
/** A pixel is ink from this share of the greatest opacity, so that faint hairlines and see-through fills count. */
const FAINTEST = 0.2;
/** A speck is alone if nothing is within this many times its size. */
const SOLITUDE = 4;
const DARK = 90;
const SHADOW_OPACITY = 170;
/**
 * The range of the threshold on a colour's difference from the background, out of 255. The low end admits a pale logo,
 * and the high end ignores JPEG ringing.
 */
const CONTRASTS = [10, 44] as const;

/** Whether most opaque pixels are bright. Only under such artwork can a shadow be told from a pale fill. */
function isBright(data: Uint8ClampedArray): boolean {
  let lead = 0;
  for (let at = 0; at < data.length; at += 4 * 7)
    if (data[at + 3] > 240) lead += Math.max(data[at], data[at + 1], data[at + 2]) < DARK ? -1 : 1;
  return lead > 0;
}

/** Each pixel's coverage, on a grid with a border of `PADDING`. */
export function* coverOf({ width, height, data }: Pixels, background: Background): Job<Uint8Array> {
  const mayHaveShadow = !background && isBright(data);
  const isRidge = (at: number, step: number): boolean =>
    Math.max(data[at + 3 - step] ?? 0, data[at + 3 + step] ?? 0) < data[at + 3] / 2;
  // A drop shadow is dark and see-through. So is a hairline, but that has nothing to either side.
  const isShadow = (at: number): boolean =>
    mayHaveShadow &&
    data[at + 3] < SHADOW_OPACITY &&
    Math.max(data[at], data[at + 1], data[at + 2]) < DARK &&
    !isRidge(at, 8) &&
    !isRidge(at, width * 8);
  const stride = width + 2 * PADDING,
    cover = new Uint8Array(stride * (height + 2 * PADDING));
  const { behind, stride: behindStride } = layoutOf(background);
  let strongest = 0;
  yield* byRows(width, height, (y): void => {
    for (let at = y * width * 4, to = (y + PADDING) * stride + PADDING; at < (y + 1) * width * 4; at += 4, to++) {
      if (data[at + 3] === 0) continue;
      const contrast = background ? difference(data, at, behind, (at >> 2) * behindStride) : 255;
      cover[to] = (background ? data[at + 3] < 200 : isShadow(at)) ? 0 : (contrast * data[at + 3]) / 255;
      if (cover[to] > strongest) strongest = cover[to];
    }
  });
  const gain = EDGE / clamp(strongest * FAINTEST, background ? CONTRASTS[0] : 2, background ? CONTRASTS[1] : 255);
  yield* byRows(stride, cover.length / stride, (y): void => {
    for (let at = y * stride; at < (y + 1) * stride; at++)
      if (cover[at] > 0) cover[at] = Math.min(cover[at] * gain, 255);
  });
  return cover;
}

/** Whether no other cell of a region's kind is within a few times its size. */
function isAlone(region: Int32Array, kinds: Uint8Array, width: number): boolean {
  const [left, top, right, bottom] = extentOf(region, width);
  const reach = Math.ceil(SOLITUDE * Math.sqrt(region.length));
  let count = 0;
  for (let y = top - reach; y <= bottom + reach && count <= region.length; y++)
    for (let x = Math.max(left - reach, 0); x <= Math.min(right + reach, width - 1); x++)
      if (kinds[y * width + x] === kinds[region[0]]) count++;
  return count === region.length;
}

/**
 * Divides a coverage mask into parts, after removing its specks and filling its pinholes. Returns null if none is left.
 * A picture's smallest parts may be the letters of a tagline, so there a speck must also be alone.
 */
export function* inkOf(cover: Uint8Array, width: number, isWord: boolean): Job<Ink | null> {
  const height = cover.length / width;
  const [INK, PAPER] = [1, 2],
    kinds = new Uint8Array(cover.length).fill(PAPER);
  let area = 0,
    crossings = 0;
  yield* byRows(width, height - PADDING, (y): void => {
    for (let at = (y + 1) * width; at < (y + 2) * width; at++) {
      if (cover[at] > EDGE) area += kinds[at] = INK;
      if (kinds[at] !== kinds[at - 1]) crossings++;
      if (kinds[at] !== kinds[at - width]) crossings++;
    }
  });
  // A curve crosses 4/π grid lines per unit of its length.
  const strokeWidth = (2 * area) / ((crossings * Math.PI) / 4);
  const dust = Math.min((Math.max(width, height) / 150) ** 2, area * 0.02);
  const speck = Math.min(area * 0.002, strokeWidth ** 2 / 4);
  const extent: [number, number, number, number] = [Infinity, Infinity, 0, 0];
  const parts: Int32Array[] = [],
    labels = new Uint16Array(cover.length);
  for (const region of yield* regionsOf(kinds, width, true)) {
    const isInk = kinds[region[0]] === INK;
    const isSpeck = isInk && region.length < speck && (isWord || isAlone(region, kinds, width));
    if (isSpeck || region.length < dust) fillCells(cover, region, isInk ? 0 : 255);
    else if (isInk) {
      fillCells(labels, region, parts.push(region));
      for (const [side, end] of extentOf(region, width).entries())
        extent[side] = (side < 2 ? Math.min : Math.max)(extent[side], end);
    }
    if (region.length > 1000) yield;
  }
  return parts.length > 0 ? { width, cover, extent, area, strokeWidth, parts, labels } : null;
}

export function* findInk(pixels: Pixels, background: Background, isWord: boolean): Job<Ink | null> {
  return yield* inkOf(yield* coverOf(pixels, background), pixels.width + 2 * PADDING, isWord);
}
