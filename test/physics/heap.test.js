import { expect } from 'chai';
import fc from 'fast-check';
import { Heap } from '../../src/physics/kernel/heap.ts';
import { forAll } from '../support/meshes.js';

describe('Heap', () => {
  it('hands out zeroed blocks that never overlap, and takes them all back', () => {
    forAll(fc.array(fc.tuple(fc.integer({ min: 1, max: 200 }), fc.boolean()), { maxLength: 60 }), (requests) => {
      const heap = new Heap(new ArrayBuffer(65536));
      const held = [];
      for (const [length, freesOne] of requests) {
        const address = heap.allocate(length);
        const words = heap.words.subarray(address / 4, address / 4 + length);
        expect(
          Array.from(words).filter((word) => word !== 0),
          'words that are not zero',
        ).to.deep.equal([]);
        held.push({ address, words: words.fill(address) });
        if (freesOne) heap.free(held.splice(length % held.length, 1)[0].address);
      }
      for (const { address, words } of held) {
        expect(
          Array.from(words).filter((word) => word !== address),
          'words that were overwritten',
        ).to.deep.equal([]);
        heap.free(address);
      }
      expect(heap.bytesInUse).to.equal(0);
    });
  });

  it('refuses what it has no room for', () => {
    expect(() => new Heap(new ArrayBuffer(2048)).allocate(1000)).to.throw(RangeError, /no room/);
  });
});
