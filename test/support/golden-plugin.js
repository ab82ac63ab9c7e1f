// The Node side of the golden-image tests. UPDATE_GOLDENS=1 writes the pictures instead of comparing them.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';

/** Answers with the share of pixels that differ. The picture is also left in stills/, to look at. */
export const goldenImages = {
  name: 'golden-images',
  async executeCommand({ command, payload }) {
    if (command !== 'compare-with-golden') return undefined;
    const bytes = Buffer.from(payload.bytes);
    const path = `test/render/golden/${payload.name}.png`;
    await mkdir('stills', { recursive: true });
    await writeFile(`stills/golden-${payload.name}.png`, bytes);
    if (process.env.UPDATE_GOLDENS) await writeFile(path, bytes);
    const [actual, golden] = [PNG.sync.read(bytes), PNG.sync.read(await readFile(path))];
    const { width, height } = golden;
    return { share: pixelmatch(actual.data, golden.data, null, width, height, { threshold: 0.05 }) / (width * height) };
  },
};
