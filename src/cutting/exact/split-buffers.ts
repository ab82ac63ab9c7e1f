import type { IncisedMesh } from '../../geometry/lattices/incised-mesh.ts';

export const MAX_NODES = 2048;
export const MAX_TETS = 8192;
const TABLE_SIZE = 4096;

/** A hash table from unordered pairs of nodes to numbers. Generation stamps let it be cleared in constant time. */
class PairTable {
  private readonly keys = new Int32Array(TABLE_SIZE);
  private readonly values = new Int32Array(TABLE_SIZE);
  private readonly generations = new Int32Array(TABLE_SIZE);
  private generation = 1;

  clear(): void {
    this.generation++;
  }

  /** The value for a pair, or -1 if there is none. */
  get(a: number, b: number): number {
    const slot = this.slotOf(a, b);
    return this.generations[slot] === this.generation ? this.values[slot] : -1;
  }

  set(a: number, b: number, value: number): void {
    const slot = this.slotOf(a, b);
    this.generations[slot] = this.generation;
    this.keys[slot] = Math.min(a, b) * MAX_NODES + Math.max(a, b);
    this.values[slot] = value;
  }

  private slotOf(a: number, b: number): number {
    const key = Math.min(a, b) * MAX_NODES + Math.max(a, b);
    let slot = (Math.imul(key, 0x9e3779b1) >>> 16) % TABLE_SIZE;
    while (this.generations[slot] === this.generation && this.keys[slot] !== key) slot = (slot + 1) % TABLE_SIZE;
    return slot;
  }
}

/** The representative of a member's set, in a union-find forest. */
export function rootOf(parents: Int32Array, member: number): number {
  let root = member;
  while (parents[root] !== root) root = parents[root] = parents[parents[root]];
  return root;
}

/** The working copy of a mesh that is being split, in buffers that are allocated once. */
export class SplitBuffers {
  nodeCount = 0;
  tetCount = 0;
  readonly nodes = new Float32Array(MAX_NODES * 3);
  readonly marks = new Uint32Array(MAX_NODES);
  readonly tets = new Uint32Array(MAX_TETS * 4);
  /** Per node: its signed distance from the current plane. NaN excludes the node. */
  readonly levels = new Float64Array(MAX_NODES);
  /**
   * Linked lists built by `indexCorners`: each node's first index in `tets`, and for each index the next one with the
   * same node, or -1.
   */
  readonly firstCorner = new Int32Array(MAX_NODES);
  readonly nextCorner = new Int32Array(MAX_TETS * 4);
  readonly pairs = new PairTable();
  /** Scratch space for union-find and for renumbering, by node or by corner. */
  readonly parents = new Int32Array(MAX_TETS * 4);
  readonly numbers = new Int32Array(MAX_TETS * 4);

  load({ nodes, marks, tets }: IncisedMesh): void {
    this.nodes.set(nodes);
    this.marks.set(marks);
    this.tets.set(tets);
    this.nodeCount = marks.length;
    this.tetCount = tets.length / 4;
  }

  /** Adds a node between two others, with the marks that they have in common, and returns its index. */
  addNode(from: number, to: number, share: number): number {
    const { nodes, marks } = this;
    const node = this.nodeCount++;
    for (let axis = 0; axis < 3; axis++)
      nodes[node * 3 + axis] = nodes[from * 3 + axis] + (nodes[to * 3 + axis] - nodes[from * 3 + axis]) * share;
    marks[node] = marks[from] & marks[to];
    this.levels[node] = 0;
    return node;
  }

  indexCorners(): void {
    const { tets, firstCorner, nextCorner } = this;
    firstCorner.fill(-1);
    for (let corner = 0; corner < this.tetCount * 4; corner++) {
      nextCorner[corner] = firstCorner[tets[corner]];
      firstCorner[tets[corner]] = corner;
    }
  }
}
