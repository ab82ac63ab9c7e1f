import { expect } from 'chai';
import {
  acrossJelly,
  control,
  countOf,
  CUT_SECONDS,
  distance,
  find,
  FULL,
  mountLanded,
  namesOf,
  onJelly,
  onTable,
  part,
  place,
  record,
  toast,
  viewOf,
} from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { keyboard, mouse, shifted } from '../support/input.js';
import { holdLongTimers } from '../support/stubs.js';
import { until } from '../support/waiting.js';

const cursorOf = (study) => getComputedStyle(part(study, 'stage')).cursor;

describe('a mouse', () => {
  before(() => skipDrawing());

  it('takes hold of the jelly, lifts it and lets go', async () => {
    const study = await mountLanded();
    const heard = record(study, 'grab', 'release');
    const [{ id, center }] = study.getPieces();
    const start = onJelly(study);
    await mouse.move(study, start);
    expect(cursorOf(study)).to.equal('grab');
    await mouse.down(study, start);
    expect(cursorOf(study)).to.equal('grabbing');
    expect(study.matches(':focus-within')).to.be.true;
    await mouse.move(study, shifted(start, 0, -90));
    await study.advance(0.6);
    expect(study.getPieces()[0].center[1]).to.be.above(center[1] + 0.2);
    await mouse.up();
    expect(heard).to.deep.equal([
      ['grab', { piece: id }],
      ['release', { piece: id }],
    ]);
  });

  it('keeps its hold outside the element, until the button comes up there', async () => {
    const study = await mountLanded();
    const heard = record(study, 'grab', 'release');
    await mouse.down(study, onJelly(study));
    await mouse.move(study, { x: 700, y: 500 });
    expect(namesOf(heard)).to.deep.equal(['grab']);
    await mouse.up();
    expect(namesOf(heard)).to.deep.equal(['grab', 'release']);
  });

  for (const [cause, act] of [
    ['a reset', (study) => study.reset()],
    ['a change of tool', (study) => (study.tool = 'knife')],
    ['a move in the page', (study) => place(study)],
  ]) {
    it(`loses its hold once to ${cause}`, async () => {
      const study = await mountLanded();
      const heard = record(study, 'grab', 'release', 'cut-rejected');
      await mouse.down(study, onJelly(study));
      act(study);
      await study.updateComplete;
      expect(cursorOf(study)).not.to.equal('grabbing');
      await mouse.up();
      expect(namesOf(heard)).to.deep.equal(['grab', 'release']);
    });
  }

  it('lets a listener change settings and give commands as a change of tool ends its hold', async () => {
    const study = await mountLanded();
    await mouse.down(study, onJelly(study));
    study.addEventListener(
      'jelly-release',
      () => {
        study.reset();
        study.tool = 'hand';
      },
      { once: true },
    );
    await keyboard.press('k');
    await mouse.up();
    const heard = record(study, 'grab');
    await mouse.down(study, onJelly(study));
    expect([study.getState().time, namesOf(heard)]).to.deep.equal([0, ['grab']]);
  });

  it('orbits from the empty table, and a double click brings the view back', async () => {
    const study = await mountLanded();
    await study.advance(5);
    const heard = record(study);
    const [before] = viewOf(study);
    await mouse.drag(study, onTable(study), shifted(onTable(study), 120, -20));
    expect(distance(viewOf(study)[0], before)).to.be.above(10);
    await mouse.click(study, onTable(study), 2);
    await study.advance(2);
    expect(distance(viewOf(study)[0], before)).to.be.below(1);
    expect(heard).to.be.empty;
  });

  it('orbits with the right button, even with the knife over the jelly', async () => {
    const study = await mountLanded({ tool: 'knife' });
    const heard = record(study);
    const before = viewOf(study);
    await mouse.drag(study, onJelly(study), shifted(onJelly(study), 60, 0), 'right');
    expect(viewOf(study)).not.to.deep.equal(before);
    expect(heard).to.be.empty;
  });

  it('draws a dashed guide, and cuts on release', async () => {
    const study = await mountLanded({ ...FULL, tool: 'knife', style: 'width: 700px; border: 8px solid' });
    const [from, to] = acrossJelly(study);
    await mouse.down(study, from);
    await mouse.move(study, to);
    const dots = [...study.shadowRoot.querySelectorAll('.guide circle')].map((dot) => dot.getBoundingClientRect());
    for (const [index, end] of [from, to].entries())
      expect(distance(shifted(dots[index], dots[index].width / 2, dots[index].height / 2), end)).to.be.below(1.5);
    expect(getComputedStyle(find(study, '.guide line')).strokeDasharray).not.to.equal('none');
    await mouse.up();
    expect(countOf(study, '.guide')).to.equal(0);
    await study.advance(CUT_SECONDS);
    expect(study.getState().pieces).to.equal(2);
  });

  it('gets a toast for a miss, which goes away', async () => {
    const runTimers = holdLongTimers();
    const study = await mountLanded({ tool: 'knife' });
    await mouse.drag(study, onTable(study), shifted(onTable(study), 30, 0));
    expect(toast(study)).to.equal('Missed — draw the blade across the slice.');
    runTimers();
    await until(() => toast(study) === null);
  });

  for (const key of ['Escape', 'h', 'r']) {
    it(`drops a stroke and its guide on ${key}`, async () => {
      const study = await mountLanded({ tool: 'knife' });
      const heard = record(study, 'cut', 'cut-rejected');
      const [from, to] = acrossJelly(study);
      await mouse.down(study, from);
      await mouse.move(study, to);
      await keyboard.press(key);
      expect(countOf(study, '.guide')).to.equal(0);
      await mouse.up();
      await study.advance(CUT_SECONDS);
      expect(heard).to.be.empty;
    });
  }

  it('shows the new tool’s cursor without moving', async () => {
    const study = await mountLanded();
    await mouse.click(study, onTable(study));
    await keyboard.press('k');
    expect(cursorOf(study)).to.equal('crosshair');
    await keyboard.press('k');
    expect(cursorOf(study)).to.equal('auto');
  });

  it('makes the same cut under a scaled ancestor', async () => {
    const volumes = [];
    for (const scale of [1, 0.5]) {
      const parent = place(
        Object.assign(document.createElement('div'), { style: `position: fixed; top: 0; transform: scale(${scale})` }),
      );
      const study = await mountLanded({ tool: 'knife' }, parent);
      await mouse.drag(study, ...acrossJelly(study));
      await study.advance(CUT_SECONDS);
      volumes.push(study.getPieces().map(({ restVolume }) => restVolume));
    }
    expect(volumes[1]).to.have.length(2);
    expect(volumes[1][0] / volumes[0][0]).to.be.closeTo(1, 0.05);
  });

  it('works the panel’s buttons and sliders', async () => {
    const study = await mountLanded(FULL);
    const heard = record(study, 'change');
    await mouse.click(control(study, 'Knife'));
    for (const name of ['firmness', 'damping']) await mouse.click(find(study, `#${name}`), { x: 2, y: 20 });
    expect(heard.map(([, detail]) => detail)).to.deep.equal([
      { name: 'tool', value: 'knife' },
      { name: 'firmness', value: 0 },
      { name: 'damping', value: 0 },
    ]);
    expect(study.getAttribute('damping')).to.equal('0');
  });
});
