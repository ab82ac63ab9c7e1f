import { mix } from '../../math/scalar.ts';
import { type Background, layoutOf } from './background.ts';
import { type Ink, PADDING, type Pixels } from './ink.ts';

/** Artwork that is brighter than this would be lost in a pale bar. */
const PALE = 195;
/** Artwork on a background darker than this was made to be seen on it, so its bars are of that colour. */
const DARK_PAPER = 128;
/** A bar's colour if the picture has no hue to lend it, and how much of a hue it takes. */
const TINTS = {
  pale: { plain: [255, 249, 232], hue: 0.2, brightness: 1 },
  deep: { plain: [128, 120, 140], hue: 0.85, brightness: 0.68 },
} as const;

const brightnessOf = ([red, green, blue]: readonly number[]): number => 0.3 * red + 0.6 * green + 0.1 * blue;

/** The colour of a picture's bars: a pale shade of its main hue, or a deep one if what they hold is pale. */
export function tintOf({ width, data }: Pixels, background: Background, ink: Ink, inlaid: readonly number[]): number[] {
  const { behind } = layoutOf(background);
  const paper = [behind[0], behind[1], behind[2]];
  if (background && brightnessOf(paper) < DARK_PAPER) return paper;
  const hues = new Map<number, number[]>();
  let paleness = 0;
  const isInlaid = new Set(inlaid);
  for (const [part, cells] of ink.parts.entries()) {
    for (let index = 0; index < cells.length; index += 23) {
      const at = ((Math.floor(cells[index] / ink.width) - PADDING) * width + (cells[index] % ink.width) - PADDING) * 4;
      const colour = [data[at], data[at + 1], data[at + 2]];
      if (isInlaid.has(part)) paleness += brightnessOf(colour) > PALE ? 1 : -2;
      const peak = Math.max(...colour);
      if (peak - Math.min(...colour) < 60) continue;
      const key = colour.reduce((sum, level) => sum * 4 + Math.round((level / peak) * 2), 0);
      const [count] = hues.get(key) ?? [0];
      hues.set(key, [count + 1, ...colour.map((level) => (level / peak) * 255)]);
    }
  }
  const [main] = [...hues.values()].toSorted((a, b) => b[0] - a[0]);
  const { plain, hue, brightness } = TINTS[paleness > 0 ? 'deep' : 'pale'];
  return main ? main.slice(1).map((level) => mix(255, level, hue) * brightness) : [...plain];
}
