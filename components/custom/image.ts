import type { Artwork } from '../../src/specimens/custom/index.ts';
import { backgroundOf, findInk, PADDING } from '../../src/specimens/custom/ink.ts';
import { readableContext } from '../base/canvas-2d.ts';
import type { RunJob } from '../base/toy-loader.ts';
import { BadSourceError } from './bad-source.ts';
import { MAX_MEGAPIXELS } from './limits.ts';
import { checkSize } from './download.ts';

/** An image is drawn twice: first to find its margins, then cropped to them. These are the longer side of each. */
const SURVEY_PIXELS = 512;
const PIXELS = 640;
/** If even this image fails to load, the page's security policy is the cause. */
const EMPTY_SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';

/** Loads a file as an image. It uses a data URL, which has no origin, so nothing in an SVG can act as the page. */
function load(file: Blob, type: string): Promise<HTMLImageElement | null> {
  const reader = new FileReader();
  const image = new Image();
  return new Promise((resolve): void => {
    reader.addEventListener('load', () => (image.src = reader.result as string));
    image.addEventListener('load', () => resolve(image));
    for (const each of [reader, image]) each.addEventListener('error', () => resolve(null));
    reader.readAsDataURL(new Blob([file], { type }));
  });
}

/** Scales an image to a full size, and gives the pixels within a rectangle of it. */
function pixelsOf(
  image: HTMLImageElement,
  [fullWidth, fullHeight]: readonly number[],
  [left, top, right, bottom]: readonly number[],
): ImageData {
  const width = Math.max(1, Math.round(right - left));
  const height = Math.max(1, Math.round(bottom - top));
  const context = readableContext(width, height);
  context.imageSmoothingQuality = 'high';
  try {
    context.drawImage(image, -left, -top, fullWidth, fullHeight);
    return context.getImageData(0, 0, width, height);
  } catch {
    throw new BadSourceError('sourceUndecodable');
  }
}

/** Draws what an `<img>` would show of a file, without its margins. */
export async function drawImage(file: Blob, run: RunJob): Promise<Artwork> {
  checkSize(file.size);
  if (file.size === 0) throw new BadSourceError('sourceBlank');
  // A browser knows a bitmap by its bytes, whatever it is called, and an SVG only by its type.
  const bitmap = await load(file, 'image/png');
  const image = bitmap ?? (await load(file, 'image/svg+xml'));
  if (!image)
    throw new BadSourceError(
      (await load(new Blob([EMPTY_SVG]), 'image/svg+xml')) ? 'sourceUndecodable' : 'sourceForbidden',
    );
  const natural = [image.naturalWidth || SURVEY_PIXELS, image.naturalHeight || SURVEY_PIXELS];
  if (bitmap && natural[0] * natural[1] > MAX_MEGAPIXELS * 1e6)
    throw new BadSourceError('sourceTooManyPixels', { limit: MAX_MEGAPIXELS });
  await image.decode().catch((): never => {
    throw new BadSourceError('sourceUndecodable');
  });

  const small = natural.map((side) => Math.max(1, Math.round((side * SURVEY_PIXELS) / Math.max(...natural))));
  const survey = pixelsOf(image, small, [0, 0, ...small]);
  const background = await run(backgroundOf(survey));
  const ink = await run(findInk(survey, background, false));
  if (!ink) throw new BadSourceError('sourceBlank');
  const crop = ink.extent.map((end, side) =>
    side < 2 ? Math.max(end - PADDING - 3, 0) : Math.min(end - PADDING + 4, small[side - 2]),
  );
  const zoom = PIXELS / Math.max(crop[2] - crop[0], crop[3] - crop[1]);
  const pixels = pixelsOf(
    image,
    small.map((side) => side * zoom),
    crop.map((end) => end * zoom),
  );
  return { pixels, background, grain: bitmap ? (small[0] * zoom) / natural[0] : 1, isWord: false };
}
