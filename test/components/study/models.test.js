import { expect } from 'chai';
import { modelFormatOf } from '../../../components/custom/model-format.ts';
import { registerModelReader } from '../../../components/page/model-reader.ts';
import { page } from '../../../components/page/page.ts';
import { find, FULL, mount, part, record, textOf } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { sculptureOf } from '../../support/sculptures.js';
import { logged, replace, spy } from '../../support/stubs.js';
import { nextEvent } from '../../support/waiting.js';

const OBJ = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n';
const ball = () => sculptureOf([0.8, 0.8, 0.8], (x, y, z) => Math.hypot(x, y - 0.4, z) - 0.4);

/** Stands in for the add-on during the current test. `read` gets each request, and a ball is cast. */
function addOn(read = async () => {}) {
  replace(page(), 'readModel', undefined);
  registerModelReader(async (request) => (await read(request), ball()));
}

/** Answers every request from `files`, by its path, and lists the addresses asked for. */
function serve(files) {
  const asked = [];
  replace(window, 'fetch', async (address) => {
    const { href, pathname } = new URL(address, location.href);
    asked.push(href);
    const answer = files[pathname] ?? 404;
    const response = typeof answer === 'number' ? new Response('', { status: answer }) : new Response(answer);
    return Object.defineProperty(response, 'url', { value: href });
  });
  return asked;
}

describe('a study with a model', () => {
  before(() => skipDrawing());

  it('tells a model by its content, or else by its name', async () => {
    const stl = new Uint8Array(84 + 100).fill(1, 0, 80).fill(2, 80, 81);
    const cases = [
      ['glb', 'glTF\u0002', 'download'],
      ['glb', 'glTF\u0002', 'wrong.obj'],
      ['gltf', '\uFEFF {\r\n "asset": {} }', 'download'],
      ['stl', stl, 'download'],
      ['stl', 'solid part\n facet normal 0 0 1', 'download'],
      ['obj', `# Exported\r\n\r\nmtllib a.mtl\r\no A\r\n${OBJ}`, 'download'],
      ['glb', '', 'https://example.com/Empty.GLB?v=2'],
      [undefined, '<svg><path d="M0 0\nv 5"/></svg>', 'logo'],
      [undefined, `#\n${'\n'.repeat(9000)}`, 'models.obj/logo.png'],
    ];
    const found = await Promise.all(cases.map(([, content, name]) => modelFormatOf(new File([content], name))));
    expect(found).to.deep.equal(cases.map(([format]) => format));
  });

  it('names the add-on if that is missing, and casts the model once it comes', async () => {
    serve({ '/a.obj': OBJ });
    const study = await mount({ src: '/a.obj' });
    expect(textOf(part(study, 'fallback'))).to.include('jelly-models.min.js');
    addOn();
    await nextEvent(study, 'jelly-ready');
    expect([study.status, study.getState().pieces]).to.deep.equal(['live', 1]);
  });

  it('fetches the files beside a model from its own site only, and passes warnings on', async () => {
    const asked = serve({ '/models/a.obj': OBJ, '/models/skin/a.mtl': 'newmtl a' });
    const warnings = logged('warn');
    addOn(async ({ fetchBeside, warn }) => {
      warn(await (await fetchBeside('skin/a.mtl')).text());
      await fetchBeside('https://example.invalid/a.png').catch(() => warn('refused'));
    });
    await mount({ src: '/models/a.obj' });
    expect(asked).to.deep.equal([`${location.origin}/models/a.obj`, `${location.origin}/models/skin/a.mtl`]);
    expect(warnings).to.deep.equal(['<jelly-study>: newmtl a', '<jelly-study>: refused']);
  });

  it('keeps its jelly, and gives the cause, when the file or the add-on refuses', async () => {
    serve({ '/a.glb': 'glTF', '/big.glb': new Uint8Array(32 * 2 ** 20 + 1), '/down.glb': 500, '/gone.glb': 410 });
    addOn(() => Promise.reject(Object.assign(new Error(''), { reason: 'bad-source', key: 'sourceModelEmpty' })));
    const study = await mount({ text: 'II' });
    const heard = record(study, 'error');
    for (const src of ['/a.glb', '/big.glb', '/down.glb', '/gone.glb']) await Object.assign(study, { src }).ready;
    expect(heard.map(([, { message }]) => message)).to.deep.equal([
      'That model has no surfaces to cast: it is empty, or has only points and lines.',
      'That file is larger than 32 MB.',
      'The file could not be fetched: its server answered 500.',
      'The file is missing: its server answered 410.',
    ]);
    expect(study.getState().pieces).to.equal(2);
  });

  it('takes a model that is chosen with its textures, and fetches nothing', async () => {
    const read = [];
    addOn(async ({ format, fetchBeside }) => {
      read.push(format, await (await fetchBeside('Textures\\My%20Skin.png')).text());
      await fetchBeside('/other.png').catch(() => read.push('none'));
    });
    const study = await mount({ ...FULL, text: 'II' });
    const requests = spy(window, 'fetch');
    const { files, items } = new DataTransfer();
    items.add(new File(['skin'], 'my skin.png'));
    items.add(new File([OBJ], 'a.obj'));
    Object.assign(find(study, '[type="file"]'), { files }).dispatchEvent(new Event('change'));
    await study.ready;
    expect([read, requests.length, study.getState().pieces]).to.deep.equal([['obj', 'skin', 'none'], 0, 1]);
  });
});
