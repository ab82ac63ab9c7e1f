import { expect } from 'chai';
import { decompress } from 'fzstd';

describe('the shader archive', () => {
  it('holds its shaders however often the build configuration is loaded', async () => {
    const shaders = { jelly: 'fn main() {}'.repeat(1000) };
    const copies = [
      () => import('../../scripts/shaders/archive.ts?first'),
      () => import('../../scripts/shaders/archive.ts?second'),
      () => import('../../scripts/shaders/archive.ts?third'),
      () => import('../../scripts/shaders/archive.ts?fourth'),
    ];
    for (const load of copies) {
      const { archiveOf } = await load();
      for (let round = 0; round < 3; round++) {
        const bytes = decompress(Buffer.from(await archiveOf(shaders), 'base64'));
        expect(JSON.parse(Buffer.from(bytes))).to.deep.equal(shaders);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    }
  });
});
