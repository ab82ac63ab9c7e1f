import { Heap } from './heap.ts';
import { ScalarLoops } from './scalar-loops.ts';
import { bytesOf } from '../../math/base64.ts';
import simdBase64 from '../simd/index.ts?assemblyscript';

/** The solver's hot loops. Each takes the byte address of a body's header (see layout.ts). */
export interface Loops {
  /** Applies gravity, and moves every node along its velocity. */
  predict(body: number): void;
  /** One pass of shape matching and volume preservation over every tet. */
  projectTets(body: number): void;
  /** One pass of shape matching over every eight-node cell, and of volume preservation over its five tets. */
  projectCells(body: number): void;
  /** Brings every edge within its strain limits. */
  limitEdges(body: number): void;
  /** Resolves floor contact and friction, then derives velocities from the distance moved. */
  commit(body: number): void;
  /** Damps the relative velocity along every edge. */
  dampEdges(body: number): void;
  /** Finds the nodes' bounds and their mean motion, and writes them into the header. */
  measure(body: number): void;
  /** Finds how far the furthest node is from its place in a rigid pose. Call after `measure`. */
  findDeviation(body: number): void;
  /** Scales every node's velocity, and adds a rigid motion. Call after `measure`. */
  dampNodes(body: number): void;
  /** Speeds every node toward its place in the rigid pose. Call after `findDeviation`. */
  pullToPose(body: number): void;
  /** Solves every contact once. It takes the address of a contact list's header instead of a body's. */
  solveContacts(list: number): void;
  /** Writes the nodes' frames (see skinning.ts) at an address. */
  fitFrames(body: number, frames: number): void;
}

export type KernelKind = 'simd' | 'scalar';

/** A block of solver memory, and the loops that run on it. */
export interface Kernel {
  readonly kind: KernelKind;
  readonly heap: Heap;
  readonly loops: Loops;
}

const PAGE_BYTES = 65536;
/** Memory never grows, because growing would detach every view of it. */
const DEFAULT_BYTES = 8 * 2 ** 20;

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  // A Blob's stream would detach its buffers. At the first detached buffer, older versions of V8 throw away all compiled
  // code that uses typed arrays, such as the meshers'.
  const deflated = new ReadableStream<BufferSource>({
    start(controller): void {
      controller.enqueue(bytesOf(simdBase64));
      controller.close();
    },
  });
  return WebAssembly.compile(
    await new Response(deflated.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer(),
  );
}

/** A kernel in plain TypeScript. */
export function scalarKernel(): Kernel {
  const heap = new Heap(new ArrayBuffer(DEFAULT_BYTES));
  return { kind: 'scalar', heap, loops: new ScalarLoops(heap) };
}

/** A kernel in WebAssembly SIMD. The module is compiled once, and each kernel has its own memory. */
export async function simdKernel(bytes: number = DEFAULT_BYTES): Promise<Kernel> {
  compiled ??= compile();
  const pages = Math.ceil(bytes / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const { exports } = await WebAssembly.instantiate(await compiled, { env: { memory } });
  return { kind: 'simd', heap: new Heap(memory.buffer), loops: exports as unknown as Loops };
}

/** The SIMD kernel, or the scalar one if the page's security policy or the browser refuses WebAssembly. */
export const bestKernel = (): Promise<Kernel> => simdKernel().catch(() => scalarKernel());
