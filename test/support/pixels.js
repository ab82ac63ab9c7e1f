/** The default backdrop. */
export const PAPER = [0xe2, 0xdf, 0xda];

/** Draws the stage, and gives its size and a reader of `[red, green, blue]`. */
export async function photograph(study) {
  return readPixels(await createImageBitmap(await study.toBlob()));
}

export function readPixels(image) {
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  const at = ({ x, y }) => Array.from(context.getImageData(Math.floor(x), Math.floor(y), 1, 1).data.subarray(0, 3));
  return { width, height, at, data: context.getImageData(0, 0, width, height).data };
}

/** The largest difference in any channel. */
export const levelsBetween = (a, b) => Math.max(...a.map((level, channel) => Math.abs(level - b[channel])));

/** The mean difference over every pixel's red, green and blue. */
export const meanLevelsBetween = (a, b) =>
  a.data.reduce((sum, level, index) => sum + Math.abs(level - b.data[index]), 0) / (a.width * a.height * 3);
