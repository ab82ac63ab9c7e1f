import { expect } from 'chai';
import {
  create,
  cutAcross,
  CUT_SECONDS,
  mount,
  mountLanded,
  namesOf,
  place,
  record,
  toast,
} from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { frames, nextEvent } from '../../support/waiting.js';

describe('events', () => {
  before(() => skipDrawing());

  it('jelly-ready fires once, and leaves a shadow root', async () => {
    const heard = record(document);
    const study = await mount({}, place(document.createElement('div')).attachShadow({ mode: 'open' }));
    Object.assign(study, { variety: 'golden', paused: true });
    await study.advance(0);
    expect(heard).to.deep.equal([['ready', { renderer: 'webgpu' }]]);
  });

  it('status goes from idle through loading to live and paused', async () => {
    const study = create();
    const seen = [study.status];
    const { ready } = place(study);
    seen.push(study.status);
    await ready;
    seen.push(study.status);
    study.paused = true;
    expect([...seen, study.status]).to.deep.equal(['idle', 'loading', 'live', 'paused']);
  });

  it('jelly-cut follows an accepted stroke once, with the ids', async () => {
    const study = await mountLanded();
    const [{ id }] = study.getPieces();
    const heard = record(study, 'cut', 'cut-rejected');
    expect(cutAcross(study)).to.be.true;
    expect(heard).to.be.empty;
    await study.advance(CUT_SECONDS);
    expect(heard).to.deep.equal([
      ['cut', { pieces: 2, removed: [id], added: study.getPieces().map((piece) => piece.id) }],
    ]);
  });

  it('a stroke that misses or has no length is rejected, with a toast', async () => {
    const study = await mountLanded();
    const heard = record(study);
    const { x, y } = study.project(study.getPieces()[0].center);
    expect(study.cut(2, 295, 30, 298), 'a miss').to.be.false;
    expect(study.cut(x, y, x, y), 'no length').to.be.false;
    expect(heard).to.deep.equal([
      ['cut-rejected', { reason: 'missed' }],
      ['cut-rejected', { reason: 'missed' }],
    ]);
    await study.updateComplete;
    expect(toast(study)).to.equal('Missed — draw the blade across the slice.');
  });

  it('a stroke along the edge is too thin', async () => {
    const study = await mountLanded();
    const heard = record(study);
    const [{ min, max }] = study.getPieces();
    const [from, to] = [min[2], max[2]].map((z) => study.project([max[0] - 0.15, max[1], z]));
    expect(study.cut(from.x, from.y, to.x, to.y)).to.be.false;
    expect(heard).to.deep.equal([['cut-rejected', { reason: 'too-thin' }]]);
    await study.updateComplete;
    expect(toast(study)).to.equal('Too thin to cut there.');
  });

  it('a stroke past the cap is too many', async () => {
    const study = await mountLanded();
    const heard = record(study, 'cut-rejected');
    const isCapped = () => heard.at(-1)?.[1].reason === 'too-many';
    for (let stroke = 0; stroke < 60 && !isCapped(); stroke++) {
      const [{ center, max }] = study.getPieces().toSorted((a, b) => b.volume - a.volume);
      const [from, to] = [-1.5, 1.5].map((along) =>
        study.project([center[0] + Math.cos(stroke * 1.4) * along, max[1], center[2] + Math.sin(stroke * 1.4) * along]),
      );
      if (study.cut(from.x, from.y, to.x, to.y)) await study.advance(CUT_SECONDS);
    }
    await study.updateComplete;
    expect(toast(study)).to.equal("That's plenty of pieces.");
    expect(study.getState().pieces).to.be.at.most(14);
  });

  it('a stroke during a cut is busy, with no toast', async () => {
    const study = await mountLanded();
    cutAcross(study);
    const heard = record(study);
    expect(cutAcross(study)).to.be.false;
    expect(heard).to.deep.equal([['cut-rejected', { reason: 'busy' }]]);
    await study.updateComplete;
    expect(toast(study)).to.be.null;
  });

  for (const [moment, seconds, before] of [
    ['before', 0.3, []],
    ['after', 0.6, ['cut']],
  ]) {
    it(`a reset ${moment} the knife breaks through ends the cut, and the next one works`, async () => {
      const study = await mountLanded();
      const heard = record(study, 'cut', 'cut-rejected', 'reset');
      cutAcross(study);
      await study.advance(seconds);
      study.reset();
      await study.advance(CUT_SECONDS);
      expect(namesOf(heard)).to.deep.equal([...before, 'reset']);
      expect(study.getState()).to.include({ pieces: 1, invertedTets: 0 });
      expect(cutAcross(study)).to.be.true;
    });
  }

  it('a listener may reset or remove the element in the middle of advance()', async () => {
    const study = await mountLanded();
    study.addEventListener('jelly-cut', () => study.reset());
    study.addEventListener('jelly-reset', () => study.remove());
    cutAcross(study);
    await study.advance(CUT_SECONDS);
    await frames();
    expect(study.status).to.equal('idle');
  });

  it('jelly-settle fires once for each coming to rest', async () => {
    const study = await mount();
    const heard = record(study);
    await study.advance(7);
    study.nudge();
    await study.advance(7);
    expect(heard).to.deep.equal([
      ['settle', null],
      ['settle', null],
    ]);
  });

  it('a cut runs to its end by itself under the automatic clock', async () => {
    const study = await mountLanded({ clock: 'auto' });
    const cut = nextEvent(study, 'jelly-cut');
    expect(cutAcross(study)).to.be.true;
    expect((await cut).detail.pieces).to.equal(2);
    expect(study.getState().fps).to.be.above(0);
  });
});
