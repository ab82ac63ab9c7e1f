import { type ObjMesh, OBJLoader } from 'three/examples/jsm/loaders/OBJLoader.js';
import { IDENTITY, type Part } from '../../src/geometry/sculpting/soup.ts';
import { inChunks, type Job, jobOf } from '../../src/math/job.ts';
import type { ModelRequest } from '../page/model-reader.ts';
import { indicesOf } from './indices.ts';
import { checkTriangles } from './limits.ts';
import { materialsOf } from './mtl.ts';
import { mendFans } from './polygons.ts';

/**
 * The parser takes an object with one loose edge or point for nothing but those, and logs each line that it does not
 * know. So it is given only these statements, which make one mesh.
 */
const WANTED = /^[ \t]*(v[tn]?|f|usemtl|mtllib)[ \t]+([^\r\n#]*)/gm;
const CONTINUATION = /\\\r?\n/g;
const LINES_PER_YIELD = 400;

interface Statements {
  readonly text: string;
  /** The number of corners of each face. */
  readonly faces: readonly number[];
}

function cornersIn(face: string): number {
  let corners = 0;
  for (let at = 0, wasBlank = true; at < face.length; at++) {
    const isBlank = face.charCodeAt(at) <= 32;
    if (wasBlank && !isBlank) corners++;
    wasBlank = isBlank;
  }
  return corners;
}

function* statementsOf(source: string): Job<Statements> {
  const blocks: string[] = [];
  const faces: number[] = [];
  let lines: string[] = [];
  let triangles = 0;
  for (const [line, keyword, rest] of source.replace(CONTINUATION, ' ').matchAll(WANTED)) {
    if (keyword === 'f') {
      const corners = cornersIn(rest);
      if (corners < 3) throw new SyntaxError('A face has fewer than three corners.');
      faces.push(corners);
      checkTriangles((triangles += corners - 2));
    }
    if (lines.push(line.trimEnd()) < LINES_PER_YIELD) continue;
    blocks.push(lines.join('\n'));
    lines = [];
    yield;
  }
  return { text: [...blocks, ...lines].join('\n'), faces };
}

function* checkedIndices(positions: Float32Array, faces: readonly number[]): Job<Uint32Array> {
  yield* inChunks(positions.length, 20_000, (at): void => {
    if (Number.isNaN(positions[at])) throw new RangeError('A face names a vertex that is not there.');
  });
  const indices = yield* indicesOf('list', positions.length / 3);
  yield* mendFans(positions, indices, faces);
  return indices;
}

export async function readObj(request: ModelRequest): Promise<Part[]> {
  const { file, run } = request;
  const { text, faces } = await run(statementsOf(await file.text()));
  if (faces.length === 0) return [];
  const { children, materialLibraries } = await run(jobOf(() => new OBJLoader().parse(text)));
  const [{ geometry, material }]: readonly ObjMesh[] = children;
  const { position, color, uv } = geometry.attributes;
  const indices = await run(checkedIndices(position.array, faces));
  // Where only some vertices have colours, the parser's list does not say which.
  const vertexColours = color?.count === position.count ? { values: color.array, stride: 3 } : undefined;
  const names = [material].flat().map(({ name }) => name);
  const paints = await materialsOf(request, materialLibraries, names, uv?.array);
  const groups = names.length > 1 ? geometry.groups : [{ start: 0, count: indices.length, materialIndex: 0 }];
  // Faces that come before the first material are in no group.
  return groups.map(({ start, count, materialIndex }, index) => ({
    positions: position.array,
    indices: indices.subarray(index && start, start + count),
    matrix: IDENTITY,
    paint: vertexColours ? { ...paints[materialIndex], factor: [1, 1, 1], vertexColours } : paints[materialIndex],
  }));
}
