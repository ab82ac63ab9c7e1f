import { Heap } from './heap.ts';
import { ScalarLoops } from './scalar-loops.ts';
import simdBase64 from '../simd/index.ts?assemblyscript';

/** The solver's hot loops. Each takes the byte address of a body's header (see layout.ts). */
export interface Loops {
  /** Applies gravity, and moves every node along its velocity. */
  predict(body: number): void;
  /** One pass of shape matching and volume preservation over every tet. */
  projectTets(body: number): void;
  /** The same over every eight-node cell and its five tets. */
  projectCells(body: number): void;
  /** Brings every edge within its strain limits. */
  limitEdges(body: number): void;
  /** Resolves the floor, then takes velocities from the distance moved. */
  commit(body: number): void;
  dampEdges(body: number): void;
  /** Takes the address of a list of contacts instead. */
  solveContacts(list: number): void;
  /** Writes the nodes' frames (see skinning.ts) at an address. */
  fitFrames(body: number, frames: number): void;
}

export type KernelKind = 'simd' | 'scalar';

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
  const deflated = new Blob([Uint8Array.from(atob(simdBase64), (letter) => letter.charCodeAt(0))]);
  return WebAssembly.compile(
    await new Response(deflated.stream().pipeThrough(new DecompressionStream('deflate'))).arrayBuffer(),
  );
}

export function scalarKernel(): Kernel {
  const heap = new Heap(new ArrayBuffer(DEFAULT_BYTES));
  return { kind: 'scalar', heap, loops: new ScalarLoops(heap) };
}

export async function simdKernel(bytes: number = DEFAULT_BYTES): Promise<Kernel> {
  compiled ??= compile();
  const pages = Math.ceil(bytes / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const { exports } = await WebAssembly.instantiate(await compiled, { env: { memory } });
  return { kind: 'simd', heap: new Heap(memory.buffer), loops: exports as unknown as Loops };
}

/** SIMD, unless the page's security policy or the browser refuses WebAssembly. */
export const bestKernel = (): Promise<Kernel> => simdKernel().catch(() => scalarKernel());
