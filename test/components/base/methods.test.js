import { expect } from 'chai';
import {
  create,
  cutAcross,
  CUT_SECONDS,
  distance,
  mount,
  mountLanded,
  onJelly,
  onTable,
  record,
} from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { refuseWebGl2, spy } from '../../support/stubs.js';

async function expectInert(study) {
  const heard = record(study);
  expect(study.getState()).to.deep.equal({
    renderer: null,
    solver: 'scalar',
    asleep: false,
    fps: 0,
    time: 0,
    pieces: 0,
    mass: 0,
    volumeRatio: 0,
    kineticEnergy: 0,
    invertedTets: 0,
  });
  expect(study.getPieces()).to.deep.equal([]);
  expect(study.pick(1, 1)).to.be.null;
  expect(study.project([0, 0, 0])).to.be.null;
  expect(study.cut(0, 0, 9, 9)).to.be.false;
  study.nudge();
  study.reset();
  await study.advance(1);
  expect(await study.toBlob()).to.be.null;
  expect(heard).to.be.empty;
}

describe('methods', () => {
  before(() => skipDrawing());

  it('do nothing before the element is on a page', () => expectInert(create()));

  it('lay the interface out again only when the element has changed', async () => {
    const study = await mount({ controls: 'full', style: 'width: 700px; height: 600px' });
    const before = study.project([0, 0, 0]);
    const writes = new MutationObserver(() => {});
    writes.observe(study.shadowRoot, { subtree: true, attributes: true });
    study.pick(before.x, before.y);
    expect(study.project([0, 0, 0])).to.deep.equal(before);
    expect(writes.takeRecords()).to.be.empty;
    study.style.width = '400px';
    expect(study.project([0, 0, 0]).x).to.be.closeTo(200, 30);
    expect(writes.takeRecords()).not.to.be.empty;
  });

  it('do nothing while it is unavailable', async () => {
    refuseWebGl2();
    await expectInert(await mount({ renderer: 'webgl2' }));
  });

  it('refuse a bad argument by name, and leave the jelly alone', async () => {
    const study = await mount();
    const before = study.getPieces();
    const heard = record(study);
    expect(() => study.cut(0, NaN, 1, 1)).to.throw(TypeError, /cut\(\): y1 .*NaN/);
    expect(() => study.cut(0, 0, 1)).to.throw(TypeError, /y2 .*undefined/);
    expect(() => study.pick('3', 4)).to.throw(TypeError, /pick\(\): x .*"3"/);
    expect(() => study.project([0, Infinity, 0])).to.throw(TypeError, 'point[1]');
    expect(() => study.project(null)).to.throw(TypeError, 'point[0]');
    for (const [seconds, type] of [
      [-1, RangeError],
      [1000, RangeError],
      [NaN, TypeError],
      [Infinity, TypeError],
      [undefined, TypeError],
    ]) {
      expect(await study.advance(seconds).catch((error) => error))
        .to.be.instanceOf(type)
        .and.have.property('message')
        .that.includes('advance(): seconds');
    }
    expect(study.getPieces()).to.deep.equal(before);
    expect(heard).to.be.empty;
  });

  it('getState() and getPieces() describe the slice', async () => {
    const study = await mountLanded();
    const state = study.getState();
    expect(state).to.have.keys(
      'renderer',
      'solver',
      'fps',
      'time',
      'pieces',
      'mass',
      'volumeRatio',
      'kineticEnergy',
      'invertedTets',
      'asleep',
    );
    expect(state).to.include({ renderer: 'webgpu', solver: 'simd', time: 1.5, pieces: 1, invertedTets: 0 });
    expect(state.mass).to.be.above(0);
    const [piece] = study.getPieces();
    expect(piece).to.have.keys('id', 'center', 'min', 'max', 'volume', 'restVolume', 'asleep');
    expect(piece.volume / piece.restVolume).to.be.closeTo(state.volumeRatio, 1e-6);
  });

  it('pick() and project() undo each other', async () => {
    const study = await mountLanded();
    const aim = onJelly(study);
    const { piece, point } = study.pick(aim.x, aim.y);
    expect(piece).to.equal(study.getPieces()[0].id);
    expect(distance(study.project(point), aim)).to.be.below(0.05);
    expect(study.pick(onTable(study).x, onTable(study).y)).to.be.null;
    expect(study.project([0, 0, 1000])).to.be.null;
  });

  it('measure from the element’s own corner, outside any border', async () => {
    const study = await mount();
    const before = study.project([0, 0, 0]);
    Object.assign(study.style, { boxSizing: 'content-box', border: 'solid', borderWidth: '10px 0 0 30px' });
    expect(distance(study.project([0, 0, 0]), { x: before.x + 30, y: before.y + 10 })).to.be.below(0.01);
  });

  it('advance() runs whole steps whatever paused and slow-motion say, and draws once', async () => {
    const study = await mount({ paused: '', 'slow-motion': '' });
    const draws = spy(GPUQueue.prototype, 'submit');
    await study.advance(0.51);
    expect(study.getState().time).to.equal(0.5);
    expect(draws.length).to.equal(1);
  });

  it('nudge() wakes the slice', async () => {
    const study = await mount();
    await study.advance(6);
    expect(study.getState().asleep).to.be.true;
    study.nudge();
    await study.advance(0.05);
    expect(study.getState().asleep).to.be.false;
    expect(study.getState().kineticEnergy).to.be.above(0);
  });

  it('reset() starts over with one piece and a new id', async () => {
    const study = await mountLanded();
    const ids = study.getPieces().map(({ id }) => id);
    cutAcross(study);
    await study.advance(CUT_SECONDS);
    ids.push(...study.getPieces().map(({ id }) => id));
    study.reset();
    expect(study.getState()).to.include({ pieces: 1, time: 0 });
    expect(new Set([...ids, study.getPieces()[0].id]).size).to.equal(4);
  });
});
