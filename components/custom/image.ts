import type { Artwork } from '../../src/specimens/custom/index.ts';
import { backgroundOf, isOpaque, isWhite } from '../../src/specimens/custom/background.ts';
import { coverOf, inkOf, PADDING, type Pixels } from '../../src/specimens/custom/ink.ts';
import { leavesOut } from '../../src/specimens/custom/left-out.ts';
import { readableContext } from '../base/canvas-2d.ts';
import type { RunJob } from '../base/toy-loader.ts';
import { BadSourceError } from './bad-source.ts';
import { MAX_MEGAPIXELS } from './limits.ts';
import { checkSize } from './download.ts';
import { missingLinkOf, strictSvgOf } from './svg.ts';

/** An image is drawn twice. The first time finds its margins, and this is its longer side. */
const SURVEY_PIXELS = 512;
/** The second time it is cropped, with this many of the survey's pixels to spare, and has at most this size. */
const SPARE_PIXELS = 5;
const CROPPED = { side: 1100, area: 640 * 640 } as const;
const SVG = 'image/svg+xml';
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
  image: CanvasImageSource,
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

interface Decoded {
  readonly image: HTMLImageElement;
  /** An SVG's source, or null for a bitmap. */
  readonly markup: string | null;
}

async function decode(file: Blob): Promise<Decoded> {
  // A browser knows a bitmap by its bytes, whatever it is called, and an SVG only by its type.
  const bitmap = await load(file, 'image/png');
  if (bitmap && bitmap.naturalWidth * bitmap.naturalHeight > MAX_MEGAPIXELS * 1e6)
    throw new BadSourceError('sourceTooManyPixels', { limit: MAX_MEGAPIXELS });
  const markup = bitmap ? null : await file.text();
  let image = bitmap ?? (await load(file, SVG));
  // An SVG whose `viewBox` has lost its capital does load, but only a corner of it shows.
  const repaired = markup !== null && (!image || markup.includes(' viewbox=')) ? strictSvgOf(markup) : null;
  if (repaired) image = await load(repaired, SVG);
  if (!image)
    throw new BadSourceError((await load(new Blob([EMPTY_SVG]), SVG)) ? 'sourceUndecodable' : 'sourceForbidden');
  await image.decode().catch((): never => {
    throw new BadSourceError('sourceUndecodable');
  });
  return { image, markup };
}

function canvasOf({ width, height, data }: Pixels): HTMLCanvasElement {
  const context = readableContext(width, height);
  const imageData = context.createImageData(width, height);
  imageData.data.set(data);
  context.putImageData(imageData, 0, 0);
  return context.canvas;
}

/** Draws what an `<img>` would show of a file, without its margins. It calls `warn` once at most. */
export async function drawImage(file: Blob, run: RunJob, warn?: (message: string) => void): Promise<Artwork> {
  checkSize(file.size);
  if (file.size === 0) throw new BadSourceError('sourceBlank');
  const { image, markup } = await decode(file);
  const natural = [image.naturalWidth || SURVEY_PIXELS, image.naturalHeight || SURVEY_PIXELS];
  const small = natural.map((side) => Math.max(1, Math.round((side * SURVEY_PIXELS) / Math.max(...natural))));
  const survey = pixelsOf(image, small, [0, 0, ...small]);
  const isSolid = await run(isOpaque(survey));
  const found = isSolid ? await run(backgroundOf(survey)) : null;
  // An SVG need have no background, so any but a white page is a tile that belongs to the logo.
  const background = markup === null || isWhite(found) ? found : null;
  const cover = await run(coverOf(survey, background));
  const ink = await run(inkOf(cover.slice(), small[0] + 2 * PADDING, false));
  const link = missingLinkOf(markup ?? '');
  if (!ink) throw link ? new BadSourceError('sourceLinked', { name: link }) : new BadSourceError('sourceBlank');
  if (link) warn?.(`the SVG is cast without ${link}, which it refers to but does not hold.`);
  else if (isSolid && !background && markup === null)
    warn?.('the image has no plain or smooth background to remove, so all of it is cast, as one tile.');
  else if (await run(leavesOut(cover, ink))) warn?.('the image has marks that are too faint or too small to cast.');

  const crop = ink.extent.map((end, side) =>
    side < 2 ? Math.max(end - PADDING - SPARE_PIXELS, 0) : Math.min(end - PADDING + 1 + SPARE_PIXELS, small[side - 2]),
  );
  const [across, deep] = [crop[2] - crop[0], crop[3] - crop[1]];
  const zoom = Math.min(CROPPED.side / Math.max(across, deep), Math.sqrt(CROPPED.area / (across * deep)));
  const cropped = (source: CanvasImageSource): ImageData =>
    pixelsOf(
      source,
      small.map((side) => side * zoom),
      crop.map((end) => end * zoom),
    );
  return {
    pixels: cropped(image),
    background: background && 'data' in background ? cropped(canvasOf(background)) : background,
    grain: markup === null ? (small[0] * zoom) / natural[0] : 1,
    isWord: false,
  };
}
