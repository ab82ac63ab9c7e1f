// Prepares a logo for moulding. It gives the outline to trace, and the colour of the jelly at every pixel inside that.
import type { Job } from '../../math/job.ts';
import { clamp, mix, smoothstep } from '../../math/scalar.ts';
import { byRows } from '../../geometry/planar/grid.ts';
import { fillCells } from '../../geometry/planar/regions.ts';
import { type Background, difference, layoutOf } from './background.ts';
import { shifted } from './clearance.ts';
import type { Box } from './clusters.ts';
import { KNOCKOUT_CLEARNESS } from './constants.ts';
import type { Mould } from './height-field.ts';
import { EDGE, findInk, type Ink, inkOf, PADDING, type Pixels } from './ink.ts';
import { type Inlay, planInlay } from './inlay.ts';
import { knockoutsOf } from './knockouts.ts';
import { leastScaleOf } from './scale.ts';
import { tintOf } from './tint.ts';

/** A pixel that differs from the background by this much has none of the background in it. */
const FULL_CONTRAST = 110;
/** Over this range of differences, a pixel goes from being the background's noise to being artwork. */
const NOISE = [22, 44] as const;

const holds = (box: Box, x: number, y: number): boolean => x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3];

/** Lays the picture over its bars, on a canvas with room for them, and adds them to its coverage. */
function* composite(
  pixels: Pixels,
  background: Background,
  ink: Ink,
  { bars, overhang, parts, moves }: Inlay,
  isKnockout: Uint8Array,
): Job<{ pixels: Pixels; cover: Uint8Array; isBar: Uint8Array }> {
  const tint = tintOf(pixels, background, ink, parts);
  const { behind, stride } = layoutOf(background);
  const [width, height] = [pixels.width + 2 * overhang, pixels.height + 2 * overhang];
  const from = pixels.data,
    data = new Uint8ClampedArray(width * height * 4),
    isBar = new Uint8Array(width * height),
    cover = new Uint8Array((width + 2 * PADDING) * (height + 2 * PADDING));
  const moved = moves.map((move) => ({ by: move.by, old: shifted({ ...move, by: [0, 0] }, 1), now: shifted(move, 1) }));
  yield* byRows(width * 3, height, (row): void => {
    for (let column = 0, to = row * width * 4; column < width; column++, to += 4) {
      const inkX = column - overhang + PADDING,
        inkY = row - overhang + PADDING;
      let x = column - overhang,
        y = row - overhang,
        isVacated = false;
      for (const { by, old, now } of moved) {
        if (holds(now, inkX, inkY)) [x, y] = [x - by[0], y - by[1]];
        else isVacated ||= holds(old, inkX, inkY);
      }
      const isWithin = !isVacated && x >= 0 && y >= 0 && x < pixels.width && y < pixels.height;
      const pixel = isWithin ? y * pixels.width + x : 0,
        cell = isWithin ? (y + PADDING) * ink.width + x + PADDING : 0;
      const barCover = bars ? clamp(EDGE - 100 * bars.distanceAt(inkX, inkY), 0, 255) : 0;
      const level = Math.max(ink.cover[cell], barCover);
      if (level === 0) continue;
      cover[(row + PADDING) * (width + 2 * PADDING) + column + PADDING] = level;
      const contrast = background ? difference(from, pixel * 4, behind, pixel * stride) : 0;
      const signal = background ? smoothstep(NOISE[0], NOISE[1], contrast) : 1;
      const opacity = isWithin
        ? background
          ? Math.min(contrast / FULL_CONTRAST, 1) * signal
          : from[pixel * 4 + 3] / 255
        : 0;
      // A pinhole has no colour of its own either.
      const isClear = barCover > 0 || (!background && opacity < 0.02);
      for (let channel = 0; channel < 3; channel++) {
        const own = from[pixel * 4 + channel];
        const under = background && isWithin ? behind[pixel * stride + channel] : own;
        data[to + channel] = isClear ? mix(tint[channel], own + (tint[channel] - under) * (1 - opacity), signal) : own;
      }
      data[to + 3] = 255 * (isClear ? opacity : isKnockout[cell] ? 1 - KNOCKOUT_CLEARNESS : 1);
      if (barCover > 0) isBar[to >> 2] = 1;
    }
  });
  return { pixels: { width, height, data }, cover, isBar };
}

/** Returns null if the picture is blank. */
export function* mouldOfPicture(pixels: Pixels, background: Background): Job<Mould | null> {
  let ink = yield* findInk(pixels, background, false);
  if (!ink) return null;
  const isKnockout = new Uint8Array(ink.cover.length);
  const knockouts = background ? yield* knockoutsOf(ink) : [];
  for (const cells of knockouts) for (const grid of [ink.cover, isKnockout]) fillCells(grid, cells, 255);
  if (knockouts.length > 0) ink = (yield* inkOf(ink.cover, ink.width, false)) ?? ink;
  const inlay = yield* planInlay(ink);
  const laid = yield* composite(pixels, background, ink, inlay, isKnockout);
  if (inlay.bars) ink = (yield* inkOf(laid.cover, laid.pixels.width + 2 * PADDING, false)) ?? ink;
  return { ink, pixels: laid.pixels, isBar: laid.isBar, scale: Math.max(inlay.scale, leastScaleOf(ink)) };
}
