import { STLLoader } from 'three/examples/jsm/loaders/STLLoader.js';
import { Bounds } from '../../src/geometry/sculpting/bounds.ts';
import { WHITE } from '../../src/geometry/sculpting/paint.ts';
import { IDENTITY, type Part } from '../../src/geometry/sculpting/soup.ts';
import { inRanges, type Job, jobOf } from '../../src/math/job.ts';
import type { ModelRequest } from '../page/model-reader.ts';
import { indicesOf } from './indices.ts';

const HEADER_BYTES = 84;
const TRIANGLE_BYTES = 50;
/** How much of each end of a text file is checked. */
const END_BYTES = 1024;
const Z_UP = [1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1];
/** A model rests on a plane if it comes within this share of its size, and straddles one that it passes by this share. */
const RESTING = 0.01;
const STRADDLING = 0.1;

/** The file as the parser needs it. A binary file may also start with "solid", and may have bytes after its end. */
async function tidied(file: Blob): Promise<ArrayBuffer> {
  const header = new DataView(await file.slice(0, HEADER_BYTES).arrayBuffer());
  const end = file.size < HEADER_BYTES ? Infinity : HEADER_BYTES + TRIANGLE_BYTES * header.getUint32(80, true);
  if (end <= file.size) return file.slice(0, end).arrayBuffer();
  const [head, tail] = await Promise.all([file.slice(0, END_BYTES).text(), file.slice(-END_BYTES).text()]);
  if (!/^\s*solid/i.test(head) || !/endsolid(?!.*facet normal)/is.test(tail))
    throw new SyntaxError('The file is neither a whole binary STL nor a whole text one.');
  // The parser reads only small letters, and looks at the header before it knows that there is none.
  const text = head.startsWith('solid') && tail.includes('endsolid') ? file : (await file.text()).trim().toLowerCase();
  return new Blob([text, ' '.repeat(HEADER_BYTES)]).arrayBuffer();
}

/** STL does not say which way is up. CAD and printing use z, so only a model that clearly stands on y = 0 keeps y. */
function* uprightMatrix(positions: Float32Array): Job<readonly number[]> {
  const bounds = new Bounds();
  yield* inRanges(positions.length / 3, 10_000, (from, to) => bounds.include(positions, from, to));
  const { min, max, longest } = bounds;
  const standsOnY = Math.abs(min[1]) < RESTING * longest && Math.min(-min[2], max[2]) > STRADDLING * bounds.size(2);
  return standsOnY ? IDENTITY : Z_UP;
}

export async function readStl({ file, run }: ModelRequest): Promise<Part[]> {
  const bytes = await tidied(file);
  const { position, color } = (await run(jobOf(() => new STLLoader().parse(bytes)))).attributes;
  return [
    {
      positions: position.array,
      indices: await run(indicesOf('list', position.count)),
      matrix: await run(uprightMatrix(position.array)),
      paint: { factor: WHITE, vertexColours: color && { values: color.array, stride: 3 } },
    },
  ];
}
