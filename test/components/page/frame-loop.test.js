import { expect } from 'chai';
import { FrameLoop } from '../../../components/page/frame-loop.ts';
import { replace } from '../../support/stubs.js';

const client = (frames) => ({
  ticks: [],
  work: () => false,
  tick(seconds) {
    return this.ticks.push(seconds) < frames;
  },
});

describe('FrameLoop', () => {
  let loop, pending;
  const frame = (milliseconds) => pending.shift()(milliseconds);

  beforeEach(() => {
    loop = new FrameLoop();
    pending = [];
    replace(window, 'requestAnimationFrame', (callback) => pending.push(callback));
  });

  it('serves all its clients from one request, and stops with the last', () => {
    const [brief, long] = [client(1), client(2)];
    for (const each of [brief, long, long]) loop.request(each);
    expect(pending).to.have.length(1);
    frame(1000);
    frame(1020);
    expect([brief.ticks, long.ticks]).to.deep.equal([[1 / 60], [1 / 60, 0.02]]);
    expect(pending).to.be.empty;
  });

  it('does not call a client that has left', () => {
    const gone = client(9);
    loop.request(gone);
    loop.cancel(gone);
    frame(0);
    expect(gone.ticks).to.be.empty;
    expect(pending).to.be.empty;
  });

  it('reports one client’s error and goes on with the others', () => {
    const errors = [];
    replace(window, 'reportError', ({ message }) => errors.push(message));
    const sound = client(2);
    loop.request({
      tick() {
        throw new Error('broken');
      },
    });
    loop.request(sound);
    frame(0);
    frame(16);
    expect(errors).to.deep.equal(['broken']);
    expect(sound.ticks).to.have.length(2);
  });

  it('spreads long work over several frames', () => {
    let now = 0;
    replace(performance, 'now', () => now);
    loop.request({ tick: () => false, work: () => ++now < 20 });
    frame(0);
    expect(now).to.be.below(6);
    for (let time = 16; pending.length > 0; time += 16) frame(time);
    expect(now).to.be.at.least(20);
  });
});
