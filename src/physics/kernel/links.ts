import { inChunks, type Job } from '../../math/job.ts';
import { addOuterProduct, createMatrix3, invert3 } from '../../math/matrix3.ts';
import { NODE_BYTES } from './batches.ts';
import { LINK_WORDS } from './layout.ts';

/**
 * Packs the weights that give each node's frame (see skinning.ts). The frame is a least-squares fit to the node's
 * edges, so it is a weighted sum of the node's own position and its neighbours'.
 */
export function* packLinks(rest: Float32Array, edges: Uint32Array): Job<Int32Array> {
  const lists = Array.from({ length: rest.length / 3 }, (): number[] => []);
  for (let at = 0; at < edges.length; at++) lists[edges[at]].push(edges[at ^ 1]);
  const words = new Int32Array(lists.length + (lists.length + edges.length) * LINK_WORDS),
    floats = new Float32Array(words.buffer);
  const moment = createMatrix3(),
    offset = new Float64Array(3);
  const setOffset = (from: number, to: number): void => {
    for (let axis = 0; axis < 3; axis++) offset[axis] = rest[to * 3 + axis] - rest[from * 3 + axis];
  };
  let link = 0;
  yield* inChunks(lists.length, 6, (node): void => {
    moment.fill(0);
    for (const other of lists[node]) {
      setOffset(node, other);
      addOuterProduct(moment, offset, 0, 1);
    }
    invert3(moment);
    words[link++] = lists[node].length + 1;
    const own = link;
    floats[own + 3] = 1;
    words[own + 4] = node * NODE_BYTES;
    for (const other of lists[node]) {
      link += LINK_WORDS;
      setOffset(node, other);
      for (let row = 0; row < 3; row++) {
        floats[link + row] =
          moment[row * 3] * offset[0] + moment[row * 3 + 1] * offset[1] + moment[row * 3 + 2] * offset[2];
        floats[link + 3] -= 0.5 * floats[link + row] * rest[node * 3 + row];
      }
      for (let column = 0; column < 4; column++) floats[own + column] -= floats[link + column];
      words[link + 4] = other * NODE_BYTES;
    }
    link += LINK_WORDS;
  });
  return words;
}
