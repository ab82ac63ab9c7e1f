import { expect } from 'chai';
import {
  acrossJelly,
  countOf,
  mountLanded,
  namesOf,
  onJelly,
  onTable,
  record,
  scaleOf,
  spacer,
  topOf,
  viewOf,
} from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { Fingers, shifted, useTouchScreen } from '../support/input.js';
import { holdLongTimers } from '../support/stubs.js';
import { frames, until } from '../support/waiting.js';

describe('touch', () => {
  let study, fingers, heard;

  async function start(attributes) {
    study = await mountLanded(attributes);
    spacer(2000);
    fingers = new Fingers(study);
    heard = record(study, 'grab', 'release', 'cut', 'cut-rejected');
    await frames();
  }

  before(() => skipDrawing());
  beforeEach(async () => {
    await useTouchScreen();
    // No finger here is held still, however slow the machine.
    holdLongTimers(300);
  });

  it('on jelly pulls it, and never scrolls', async () => {
    await start();
    const top = topOf(study);
    await fingers.down(onJelly(study));
    await fingers.slide([0, -80]);
    await study.advance(0.6);
    expect(topOf(study)).to.be.above(top + 0.2);
    await fingers.lift();
    expect([scrollY, namesOf(heard)]).to.deep.equal([0, ['grab', 'release']]);
  });

  it('lets go when the browser cancels it', async () => {
    await start();
    await fingers.down(onJelly(study));
    await fingers.cancel();
    expect(namesOf(heard)).to.deep.equal(['grab', 'release']);
  });

  for (const tool of ['hand', 'knife']) {
    it(`scrolls the page from the empty table with the ${tool}, and leaves the view and the focus alone`, async () => {
      await start({ tool });
      const view = viewOf(study);
      await fingers.down(onTable(study));
      await fingers.slide([4, -120]);
      await until(() => scrollY > 0);
      expect(viewOf(study)).to.deep.equal(view);
      expect(study.matches(':focus-within')).to.be.false;
      expect(heard).to.be.empty;
    });
  }

  for (const [gestures, move] of [
    ['cooperative', [120, 0]],
    ['greedy', [0, -120]],
  ]) {
    it(`orbits a ${gestures} element with a ${move[0] ? 'sideways' : 'vertical'} swipe`, async () => {
      await start({ gestures });
      const view = viewOf(study);
      await fingers.down(onTable(study));
      await fingers.slide(move);
      expect(viewOf(study)).not.to.deep.equal(view);
      expect(scrollY).to.equal(0);
    });
  }

  it('twists with a second finger, and holds on when that one lifts', async () => {
    await start();
    await fingers.down(onJelly(study));
    await study.advance(1);
    const [top, scale] = [topOf(study), scaleOf(study)];
    await fingers.down(shifted(onJelly(study), 80, 0));
    await fingers.slide([0, 0], [-70, 80]);
    await study.advance(1);
    expect(topOf(study)).to.be.above(top + 0.05);
    expect(scaleOf(study)).to.equal(scale);
    await fingers.liftLast();
    expect(namesOf(heard)).to.deep.equal(['grab']);
    await fingers.lift();
    expect(namesOf(heard)).to.deep.equal(['grab', 'release']);
  });

  it('pinches to zoom, which drops the knife’s stroke', async () => {
    await start({ gestures: 'greedy', tool: 'knife' });
    const scale = scaleOf(study);
    const [left] = acrossJelly(study);
    await fingers.down(shifted(left, 60, 0));
    await fingers.down(shifted(left, 120, 0));
    expect(countOf(study, '.guide')).to.equal(0);
    await fingers.slide([-30, 0], [30, 0]);
    await fingers.lift();
    expect(scaleOf(study)).to.be.above(scale * 1.5);
    expect([visualViewport.scale, heard]).to.deep.equal([1, []]);
  });
});
