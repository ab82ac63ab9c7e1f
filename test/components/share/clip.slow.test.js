import { expect } from 'chai';
import { create, mount, part, place, spacer } from '../../support/element.js';
import { mouse } from '../../support/input.js';
import { levelsBetween } from '../../support/pixels.js';
import { logged, spy } from '../../support/stubs.js';
import { decode, peakOfClip } from '../../support/video.js';
import { until } from '../../support/waiting.js';

/** This Chromium paints without its GPU, and then cannot copy a WebGPU canvas. test/firefox records on that back end. */
const SMALL = { style: 'width: 241px; height: 201px', renderer: 'webgl2' };
const isBlue = ([red, green, blue]) => blue - Math.max(red, green) > 100;
const isFlesh = ([red, green, blue]) => red - Math.max(green, blue) > 70;
const isGolden = ([red, green, blue]) => red - green < 70 && red > green && green - blue > 100;

function count({ data }, test) {
  let total = 0;
  for (let at = 0; at < data.length; at += 4) total += test(data.subarray(at, at + 3));
  return total;
}

const slot = (toy, name, textContent) =>
  toy.append(Object.assign(document.createElement('p'), { slot: name, textContent, style: 'color: blue' }));

/** Starts a clip, and resolves once its frames are being taken. */
async function start(toy, seconds = 2) {
  const starts = spy(MediaRecorder.prototype, 'start');
  const clip = toy.record({ seconds });
  await until(() => starts.length > 0);
  return { clip };
}

describe('a clip', () => {
  it(`starts the element, and has its length, the jelly and the heading though nothing moves`, async () => {
    const study = place(create({ ...SMALL, ui: 'heading', paused: '' }));
    slot(study, 'heading', 'Zoë سلام');
    const clip = await study.record({ seconds: 2 });
    const { duration, width, height, frameAt } = await decode(clip);
    expect([clip.type, width, height]).to.deep.equal(['video/mp4', 240, 200]);
    expect(duration).to.be.above(1.7);
    const frame = await frameAt(0.9);
    expect(count(frame, isFlesh)).to.be.above(300);
    expect(count(frame, isBlue)).to.be.above(200);
  });

  it('follows what is drawn, off screen, beside another element, and for two callers', async () => {
    await mount(SMALL);
    spacer(4000);
    const study = await mount(SMALL);
    const clips = [study.record({ seconds: 3 }), (await start(study, 3)).clip];
    await new Promise((resolve) => setTimeout(resolve, 500));
    study.variety = 'golden';
    await study.advance(2);
    for (const clip of await Promise.all(clips)) {
      const { frameAt } = await decode(clip);
      const frames = [await frameAt(0), await frameAt(1)];
      expect(frames.map((frame) => [count(frame, isFlesh) > 300, count(frame, isGolden) > 300])).to.deep.equal([
        [true, false],
        [false, true],
      ]);
    }
  });

  it('has the page under a transparent backdrop and a slotted heading that has no place, and outlasts a resize', async () => {
    logged('warn');
    const page = place(Object.assign(document.createElement('div'), { style: 'background: rgb(120, 220, 120)' }));
    const study = await mount({ ...SMALL, style: `${SMALL.style}; --jelly-backdrop: transparent` }, page);
    slot(study, 'heading', 'Wobble on');
    const { clip } = await start(study);
    study.style.width = '320px';
    const { width, frameAt } = await decode(await clip);
    const frame = await frameAt(1);
    expect(width).to.equal(240);
    expect(levelsBetween(frame.at({ x: 4, y: 196 }), [120, 220, 120])).to.be.below(24);
    expect(count(frame, isFlesh)).to.be.above(200);
    expect(count(frame, isBlue)).to.be.above(40);
  });

  it('is refused if the element is removed, but not if it is only moved', async () => {
    const study = await mount(SMALL);
    const moved = await start(study, 1);
    document.body.prepend(study);
    expect((await moved.clip).size).to.be.above(0);
    const removed = await start(study, 30);
    study.remove();
    expect(await removed.clip.catch(String)).to.match(/^AbortError.*not on the page/);
  });

  it('has the cake’s sound unless it is muted, and the wish only once it shows', async () => {
    const cake = await mount({ ...SMALL, tag: 'jelly-cake', lit: '', candles: '1', palette: 'citrus' });
    slot(cake, 'wish', 'Many happy returns');
    await cake.advance(1);
    await mouse.click(cake, { x: 4, y: 4 });
    const { clip } = await start(cake, 3);
    await new Promise((resolve) => setTimeout(resolve, 500));
    cake.blow();
    await cake.advance(2);
    expect(await peakOfClip(await clip)).to.be.above(0.02);
    expect(count(await (await decode(await clip)).frameAt(0), isBlue)).to.be.below(20);
    await until(() => part(cake, 'wish').getAnimations().length === 0);
    cake.muted = true;
    const muted = await cake.record({ seconds: 1 });
    expect(await peakOfClip(muted)).to.equal(null);
    expect(count(await (await decode(muted)).frameAt(1), isBlue)).to.be.above(60);
  });
});
