import { inChunks, type Job } from '../../math/job.ts';
import { addOuterProduct, createMatrix3, invert3 } from '../../math/matrix3.ts';
import { NODE_BYTES } from './batches.ts';
import { LINK_WORDS } from './layout.ts';

const moment = createMatrix3();
const offset = new Float64Array(3);

function setOffset(rest: Float32Array, from: number, to: number): void {
  for (let axis = 0; axis < 3; axis++) offset[axis] = rest[to * 3 + axis] - rest[from * 3 + axis];
}

/** Writes a node's own link at the word `own`, and then those of its neighbours. */
function writeLinks(
  words: Int32Array,
  floats: Float32Array,
  own: number,
  rest: Float32Array,
  node: number,
  neighbours: readonly number[],
): void {
  moment.fill(0);
  for (let each = 0; each < neighbours.length; each++) {
    setOffset(rest, node, neighbours[each]);
    addOuterProduct(moment, offset, 0, 1);
  }
  invert3(moment);
  floats[own + 3] = 1;
  words[own + 4] = node * NODE_BYTES;
  for (let each = 0, link = own + LINK_WORDS; each < neighbours.length; each++, link += LINK_WORDS) {
    setOffset(rest, node, neighbours[each]);
    for (let row = 0; row < 3; row++) {
      floats[link + row] =
        moment[row * 3] * offset[0] + moment[row * 3 + 1] * offset[1] + moment[row * 3 + 2] * offset[2];
      floats[link + 3] -= 0.5 * floats[link + row] * rest[node * 3 + row];
    }
    for (let column = 0; column < 4; column++) floats[own + column] -= floats[link + column];
    words[link + 4] = neighbours[each] * NODE_BYTES;
  }
}

/**
 * Packs the weights that give each node's frame (see skinning.ts). The frame is a least-squares fit to the node's
 * edges, so it is a weighted sum of the node's own position and its neighbours'.
 */
export function* packLinks(rest: Float32Array, edges: Uint32Array): Job<Int32Array> {
  const lists = Array.from({ length: rest.length / 3 }, (): number[] => []);
  for (let at = 0; at < edges.length; at++) lists[edges[at]].push(edges[at ^ 1]);
  const words = new Int32Array(lists.length + (lists.length + edges.length) * LINK_WORDS),
    floats = new Float32Array(words.buffer);
  let next = 0;
  yield* inChunks(lists.length, 6, (node): void => {
    const count = lists[node].length + 1;
    words[next] = count;
    writeLinks(words, floats, next + 1, rest, node, lists[node]);
    next += 1 + count * LINK_WORDS;
  });
  return words;
}
