import { expect } from 'chai';
import { mount, mountLanded, onJelly, onTable, scaleOf, spacer, toast, topOf } from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { keyboard, mouse } from '../support/input.js';
import { holdLongTimers, refuseWebGl2 } from '../support/stubs.js';
import { until } from '../support/waiting.js';

describe('a wheel', () => {
  before(() => skipDrawing());
  beforeEach(() => void holdLongTimers());

  it('scrolls the page past a cooperative element, with a hint', async () => {
    const study = await mount();
    spacer(2000);
    const scale = scaleOf(study);
    await mouse.move(study, onTable(study));
    await mouse.wheel(100);
    await until(() => scrollY === 100);
    expect(scaleOf(study)).to.equal(scale);
    expect(toast(study)).to.equal('Hold Ctrl or ⌘ and scroll to zoom.');
  });

  for (const [name, gestures, key] of [
    ['with Ctrl', 'cooperative', 'Control'],
    ['with ⌘', 'cooperative', 'Meta'],
    ['a greedy element', 'greedy', null],
  ]) {
    it(`zooms ${name}, and the page stays put`, async () => {
      const study = await mount({ gestures });
      spacer(2000);
      const scale = scaleOf(study);
      await mouse.move(study, onTable(study));
      if (key) await keyboard.down(key);
      await mouse.wheel(200);
      await until(() => scaleOf(study) < scale);
      await mouse.wheel(-400);
      await until(() => scaleOf(study) > scale);
      expect([scrollY, toast(study)]).to.deep.equal([0, null]);
    });
  }

  it('twists a held piece, and neither zooms nor scrolls', async () => {
    const study = await mountLanded();
    spacer(2000);
    await mouse.down(study, onJelly(study));
    await study.advance(1);
    const [scale, top] = [scaleOf(study), topOf(study)];
    await mouse.wheel(300);
    await study.advance(1);
    expect(topOf(study)).to.be.above(top + 0.05);
    expect([scrollY, scaleOf(study)]).to.deep.equal([0, scale]);
  });

  it('scrolls past a greedy element that is unavailable', async () => {
    refuseWebGl2();
    const study = await mount({ gestures: 'greedy', renderer: 'webgl2' });
    spacer(2000);
    await mouse.move(study, onTable(study));
    await mouse.wheel(100);
    await until(() => scrollY === 100);
    expect(toast(study)).to.be.null;
  });
});
