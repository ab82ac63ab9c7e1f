import { SCRATCH_END } from './layout.ts';

interface Block {
  readonly address: number;
  readonly bytes: number;
}

const ALIGNMENT = 64;

/** The memory that every body of one world lives in, with a first-fit allocator. */
export class Heap {
  readonly floats: Float32Array;
  readonly words: Int32Array;
  /** The allocated blocks, in order of address. */
  private readonly blocks: Block[] = [];

  constructor(buffer: ArrayBuffer) {
    this.floats = new Float32Array(buffer);
    this.words = new Int32Array(buffer);
  }

  get bytesInUse(): number {
    return this.blocks.reduce((sum, block) => sum + block.bytes, 0);
  }

  /** Allocates zeroed words, and returns their byte address. */
  allocate(wordCount: number): number {
    const bytes = Math.ceil((wordCount * 4) / ALIGNMENT) * ALIGNMENT;
    let address = SCRATCH_END;
    let index = 0;
    for (; index < this.blocks.length && this.blocks[index].address < address + bytes; index++) {
      address = this.blocks[index].address + this.blocks[index].bytes;
    }
    if (address + bytes > this.words.byteLength)
      throw new RangeError(`The solver has no room for ${bytes} more bytes.`);
    this.blocks.splice(index, 0, { address, bytes });
    this.words.fill(0, address / 4, (address + bytes) / 4);
    return address;
  }

  free(address: number): void {
    const index = this.blocks.findIndex((block) => block.address === address);
    if (index >= 0) this.blocks.splice(index, 1);
  }
}
