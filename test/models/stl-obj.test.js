import { expect } from 'chai';
import { readModel } from '../../components/models/read-model.ts';
import { expectNear, expectRefusal, trianglesOf } from '../support/model-checks.js';
import { pngOf } from '../support/model-files.js';
import { IMAGE_GLOBALS, requestFor } from '../support/model-request.js';
import { binaryStl, box, objOf, textStl } from '../support/triangles.js';

const BRICK = box([1, 2, 3]);
const BOM = '\uFEFF';

describe('an STL', () => {
  const FILES = {
    binary: binaryStl(BRICK),
    'binary, starting with "solid", with bytes to spare': Uint8Array.of(...binaryStl(BRICK, 'solid brick'), 0, 10),
    text: textStl(BRICK),
    'text in capitals, from Windows': BOM + textStl(BRICK).toUpperCase().replaceAll('\n', '\r\n'),
  };
  for (const [name, contents] of Object.entries(FILES)) {
    it(`that is ${name} has z up`, async () => {
      const { count, size } = await trianglesOf(requestFor('stl', contents));
      expectNear([count, ...size], [12, 1, 3, 2]);
    });
  }

  it('keeps y up only if it stands on y = 0 and not on z = 0', async () => {
    const sizeAt = async (middle) => (await trianglesOf(requestFor('stl', binaryStl(box([1, 2, 3], middle))))).size;
    expectNear(await sizeAt([0, 1, 0]), [1, 2, 3]);
    expectNear(await sizeAt([0.5, 1, 1.5]), [1, 3, 2]);
  });

  it('is refused when it is cut short or empty', async () => {
    for (const contents of Object.values(FILES))
      for (const length of [20, 84, 400])
        await expectRefusal(readModel(requestFor('stl', contents.slice(0, length))), 'sourceModelBroken', {
          format: 'STL',
        });
    for (const contents of ['', 'solid a\nendsolid a', new Uint8Array(84)])
      await expectRefusal(readModel(requestFor('stl', contents)), 'sourceModelEmpty');
  });
});

describe('an OBJ', () => {
  const SQUARE = 'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n';
  const read = (text, beside) => trianglesOf(requestFor('obj', text, beside));
  beforeAll(() => Object.entries(IMAGE_GLOBALS).forEach(([name, value]) => vi.stubGlobal(name, value)));
  afterAll(() => vi.unstubAllGlobals());

  it('has its faces, whatever else is in it and however it is written', async () => {
    const warn = vi.spyOn(console, 'warn');
    const text = `${BOM}${SQUARE}o square\nvp 1\nl 1 3\np 2\n\tf  -4 -3 \\\n -2\t-1 # A quad.\ncstype bezier`;
    expect(await read(text.replaceAll('\n', '\r\n'))).to.include({ count: 2, area: 1 });
    expect(warn.mock.calls).to.deep.equal([]);
    warn.mockRestore();
  });

  it('keeps a concave face inside its outline', async () => {
    const corners = ['2 1', '1 1', '1 2', '0 2', '0 0', '2 0'].map((corner) => `v 5 ${corner}\n`).join('');
    expect(await read(`${corners}f 1 2 3 4 5 6\nf 4 5 6`)).to.include({ count: 5, area: 3 + 2 });
  });

  it('has its vertices’ colours', async () => {
    const { colourOf } = await read('v 0 0 0 1 0.5 0\nv 1 0 0 0 0 1\nv 0 1 0 0 0 1\nf 1 2 3');
    expectNear([...colourOf(0), ...colourOf(0, [1, 0, 0])], [255, 128, 0, 0, 0, 255], 1);
  });

  it('has its materials’ colours and textures', async () => {
    const text = `mtllib my set.mtl\n${SQUARE}usemtl red\nf 1 2 3\ng lid\nusemtl flag\nf 1/1 3/3 4/4\nusemtl unknown\nf 1 2 4`;
    const { colourOf } = await read(text, {
      'my%20set.mtl': `${BOM}newmtl red\r\nKd\t1 0 0\r\nnewmtl flag\r\nKd 0 0 0\r\nmap_Kd -bm 1 maps\\flag #1.png`,
      'maps/flag%20%231.png': pngOf(1, 2, (_, row) => (row === 0 ? [0, 255, 0] : [0, 0, 255])),
    });
    const colours = [colourOf(0), colourOf(1, [0.1, 0.9, 0]), colourOf(1, [0.1, 0.2, 0]), colourOf(2)];
    expect(colours).to.deep.equal([
      [255, 0, 0],
      [0, 255, 0],
      [0, 0, 255],
      [255, 255, 255],
    ]);
  });

  it('loses no face that comes before its first material', async () => {
    for (const rest of ['usemtl a\nf 1 3 4', 'usemtl a\nf 1 3 4\nusemtl b'])
      expect(await read(`${SQUARE}f 1 2 3\n${rest}`)).to.include({ count: 2 });
    expect(await read(`${SQUARE}f 1 2 3\nusemtl a\nf 1 3 4\nusemtl b\nf 1 2 4`)).to.include({ count: 3 });
  });

  it('is plain, with one warning, without its materials or its textures', async () => {
    const text = `mtllib a.mtl\n${SQUARE}usemtl one\nf 1/1 2/2 3/3\nusemtl two\nf 1/1 3/3 4/4`;
    for (const beside of [{}, { 'a.mtl': 'newmtl one\nmap_Kd one.png\nnewmtl two\nmap_Kd two.png' }]) {
      const request = requestFor('obj', text, beside);
      expect((await trianglesOf(request)).colourOf(0)).to.deep.equal([255, 255, 255]);
      expect(request.warnings).to.have.length(1);
    }
  });

  it('is refused when it is cut short, has no faces or has too many', async () => {
    for (const text of [objOf(BRICK).slice(0, -2), `${SQUARE}f 1 2 9`, 'v 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3'])
      await expectRefusal(readModel(requestFor('obj', text)), 'sourceModelBroken', { format: 'OBJ' });
    for (const text of [SQUARE, `${SQUARE}l 1 2 3\np 4`, `${SQUARE}f 1 1 2`])
      await expectRefusal(readModel(requestFor('obj', text)), 'sourceModelEmpty');
    const crowd = SQUARE + `f${' 1'.repeat(1002)}\n`.repeat(2001);
    await expectRefusal(readModel(requestFor('obj', crowd)), 'sourceTooManyTriangles', { limit: 2_000_000 });
  });
});
