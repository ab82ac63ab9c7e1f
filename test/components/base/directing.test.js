import { expect } from 'chai';
import {
  distance,
  expectProperties,
  find,
  mount,
  mountLanded,
  onJelly,
  onTable,
  record,
  scaleOf,
  spacer,
  viewOf,
  cutAcross,
} from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { keyboard, mouse, shifted } from '../../support/input.js';
import { afterTest, holdLongTimers, logged, replace, spy } from '../../support/stubs.js';
import { frames, until } from '../../support/waiting.js';
import { casesOf } from '../../support/seeds.js';

const TAGS = ['jelly-study', 'jelly-press', 'jelly-cake'];

describe('the view', () => {
  before(() => skipDrawing());

  for (const [written, tidied] of Object.entries({
    '-20deg 75deg 90%': '-20deg 75deg 90%',
    '“−20°, 75°, 90 %”': '-20deg 75deg 90%',
    '-20,75,90': '-20deg 75deg 90%',
    '0,5turn AUTO': '180deg auto auto',
    ' ': '',
  })) {
    it(`reads camera-orbit="${written}"`, async () => {
      const warnings = logged('warn');
      expect([(await mount({ 'camera-orbit': written })).cameraOrbit, warnings]).to.deep.equal([tidied, []]);
    });
  }

  it('names a unit that it does not know, and keeps the other terms', async () => {
    const warnings = logged('warn');
    expect((await mount({ 'camera-orbit': '30deg 60deg 2.5m' })).cameraOrbit).to.equal('30deg 60deg auto');
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('"2.5m"').and.include('camera-orbit');
  });

  for (const tag of TAGS) {
    it(`of ${tag} starts at camera-orbit, eases to a new one, and returns to it`, async () => {
      const toy = await mount({ tag, 'camera-orbit': '90deg 60deg' });
      // From the right, the far end of the x axis is straight ahead, and +z is on the left.
      const [origin, ahead, left] = [
        [0, 0, 0],
        [-1, 0, 0],
        [0, 0, 1],
      ].map((point) => toy.project(point));
      expect(ahead.x).to.be.closeTo(origin.x, (origin.x - left.x) / 10);
      expect(left.x).to.be.below(origin.x - 10);
      await toy.advance(3);
      const far = scaleOf(toy);
      toy.cameraOrbit = '90deg 60deg 85%';
      await toy.advance(0.05);
      const between = scaleOf(toy);
      await toy.advance(2);
      expect(between).to.be.within(far * 1.01, scaleOf(toy) * 0.99);
      const home = viewOf(toy);
      await mouse.drag(toy, onTable(toy), shifted(onTable(toy), 90, -10), 'right');
      expect(distance(viewOf(toy)[0], home[0])).to.be.above(5);
      toy.resetView();
      await toy.advance(3);
      expect(distance(viewOf(toy)[0], home[0])).to.be.below(2);
    });

    it(`of ${tag} stays above the floor and outside the jelly, whatever camera-orbit says`, async () => {
      const toy = await mount({ tag, 'camera-orbit': '0deg 170deg 0%' });
      await toy.advance(2);
      const [{ min, max }] = toy.getPieces();
      const corners = [min, max].flatMap(([, y]) => [min, max].map(([, , z]) => toy.project([0, y, z])));
      expect(corners).not.to.include(null);
      expect(toy.project([0, 0, -3]).y, 'the far floor is above the near').to.be.below(toy.project([0, 0, 0]).y);
    });
  }

  it('is locked by disable-orbit and disable-zoom, which leave the wheel to the page', async () => {
    const study = await mountLanded({ 'disable-orbit': '', 'disable-zoom': '', gestures: 'greedy' });
    spacer(2000);
    const before = viewOf(study);
    await mouse.drag(study, onTable(study), shifted(onTable(study), 90, -10));
    await mouse.wheel(40);
    await until(() => scrollY > 0);
    scrollTo(0, 0);
    expect(viewOf(study)).to.deep.equal(before);
  });
});

describe('a toy that is left alone', () => {
  before(() => skipDrawing());

  async function mountAsleep(attributes) {
    const toy = await mount(attributes);
    await toy.advance(5);
    const fireTimers = holdLongTimers();
    toy.clock = 'auto';
    await frames(3);
    return [toy, fireTimers];
  }

  /** Moves the page's clock on, as if the timers that are fired had really run. */
  function skipSeconds(seconds) {
    const now = performance.now.bind(performance);
    replace(performance, 'now', () => now() + seconds * 1000);
  }

  for (const tag of TAGS) {
    it(`asks for no frames as ${tag} until its idle jiggle is due`, async () => {
      const [toy, fireTimers] = await mountAsleep({ tag });
      await mouse.click(toy, onTable(toy), 1);
      toy.idle = 'wobble';
      await toy.advance(1);
      await frames(4);
      const draws = spy(GPUQueue.prototype, 'submit');
      await frames(6);
      expect([draws.length, toy.getState().asleep]).to.deep.equal([0, true]);
      skipSeconds(3);
      fireTimers();
      await until(() => !toy.getState().asleep);
    });
  }

  for (const [why, arrange] of Object.entries({
    paused: (toy) => (toy.paused = true),
    'off screen': (toy) => (toy.style.marginTop = '3000px'),
  })) {
    it(`does not jiggle while it is ${why}`, async () => {
      const [study, fireTimers] = await mountAsleep({});
      arrange(study);
      await frames(4);
      study.idle = 'wobble';
      await frames(4);
      skipSeconds(10);
      fireTimers();
      await frames(6);
      expect(study.getState().asleep).to.be.true;
    });
  }

  it('restores itself after its sleep, and fires jelly-reset', async () => {
    const [study, fireTimers] = await mountAsleep({ restore: '30' });
    cutAcross(study);
    await study.advance(8);
    await frames(4);
    const heard = record(study, 'reset');
    skipSeconds(30);
    fireTimers();
    await until(() => heard.length > 0);
    expect(study.getState().pieces).to.equal(1);
  });
});

describe('a study that a page directs', () => {
  before(() => skipDrawing());

  it('is dented by a passing mouse only under hover="poke"', async () => {
    const study = await mount();
    await study.advance(5);
    for (const [hover, asleep] of [
      ['none', true],
      ['poke', false],
    ]) {
      study.hover = hover;
      await mouse.move(study, onTable(study));
      await mouse.move(study, onJelly(study));
      await study.advance(0.1);
      expect(study.getState().asleep, hover).to.equal(asleep);
    }
  });

  it('keeps the colours that it can use, and names the one that it cannot', async () => {
    const warnings = logged('warn');
    const study = await mount({ text: 'ab', colors: '“F26,, rgb(1, 2, 3); redd , Light Blue, #f90 #fd0”' });
    expect(study.colors).to.equal('#F26, rgb(1, 2, 3), LightBlue, #f90, #fd0');
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('"redd"');
  });

  it('gives the first tool on offer for one that is not, and takes no key for that', async () => {
    const study = await mount({ tools: 'Knife', tool: 'hand' });
    find(study, '.stage').focus();
    await keyboard.press('h');
    expectProperties(study, { tools: 'knife', tool: 'knife' });
    study.tools = '';
    expect(study.tool).to.equal('hand');
  });

  it('refuses numbers that are not finite, by name', async () => {
    const study = await mount();
    expect(() => study.poke(1, 1, NaN)).to.throw('strength');
    expect(() => study.nudge({ strength: -1 })).to.throw('strength');
    expect(() => study.nudge({ direction: [1, 0] })).to.throw('direction[2]');
    expect(() => study.nudge(null)).not.to.throw();
  });

  for (const text of casesOf({ all: ['Hi', 'Wíld', 'Jelly & Co', 'Marshmallows'], quick: ['Wíld'] })) {
    for (const [width, height] of [
      [1440, 680],
      [390, 260],
    ]) {
      it(`fills 80% of a ${width} px stage with "${text}" standing, and crops none of it`, async () => {
        const study = await mount({ text, pose: 'stand', style: `width: ${width}px; height: ${height}px` });
        await study.advance(4);
        const points = study
          .getPieces()
          .flatMap(({ min, max }) =>
            [min, max].flatMap(([x, y]) => [min, max].map(([, , z]) => study.project([x, y, z]))),
          );
        const [xs, ys] = [points.map(({ x }) => x / width), points.map(({ y }) => y / height)];
        const spanOf = (values) => Math.max(...values) - Math.min(...values);
        expect(Math.max(spanOf(xs), spanOf(ys))).to.be.at.least(0.82);
        expect(Math.min(...xs, ...ys)).to.be.above(0.02);
        expect(Math.max(...xs, ...ys)).to.be.below(0.98);
        expect(study.getState().asleep).to.be.true;
      });
    }
  }
});

describe('the ink over a transparent backdrop', () => {
  before(() => skipDrawing());

  for (const [css, isDark] of [
    ['background: #102030', true],
    ['background: linear-gradient(navy, teal); color: white', true],
    ['background: #000 linear-gradient(pink, wheat); color: #222', false],
    ['', false],
  ]) {
    it(`suits a page of "${css}"`, async () => {
      const before = document.body.style.cssText;
      afterTest(() => (document.body.style.cssText = before));
      document.body.style.cssText += css;
      const study = await mount({ style: 'height: 200px; --jelly-backdrop: transparent' });
      const frame = find(study, '.frame');
      expect([frame.classList.contains('dark'), getComputedStyle(frame).backgroundColor]).to.deep.equal([
        isDark,
        'rgba(0, 0, 0, 0)',
      ]);
    });
  }
});
