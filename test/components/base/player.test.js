import { expect } from 'chai';
import { Player } from '../../../components/base/player.ts';
import { QUALITIES } from '../../../src/render/quality.ts';
import { replace } from '../../support/stubs.js';
import { frames, until } from '../../support/waiting.js';

/** A player of a toy that only counts. */
function rig(settings = {}, isVisible = () => false) {
  const counts = { steps: 0, eased: 0, draws: 0, quality: null };
  const toy = {
    stepSeconds: 1 / 60,
    simulating: true,
    easing: false,
    dueIn: Infinity,
    wait() {},
    step: () => counts.steps++,
    ease: (seconds) => (counts.eased += seconds),
    work: () => false,
    describe: () => null,
  };
  const display = {
    draw: (_scene, quality) => Object.assign(counts, { draws: counts.draws + 1, quality }),
    isFading: false,
    endFade() {},
    rest() {},
  };
  const host = { paused: false, slowMotion: false, clock: 'auto', quality: 'auto', ...settings };
  const player = new Player(host, {
    stage: () => ({ toy, display }),
    isVisible,
    backdrop: () => [0, 0, 0],
    drawn() {},
  });
  const play = (count, hertz = 60) => Array.from({ length: count }, () => player.tick(1 / hertz)).at(-1);
  return { counts, toy, player, play };
}

describe('Player', () => {
  it('steps and draws once a frame at 60 Hz', () => {
    const { counts, play } = rig();
    expect(play(60)).to.be.true;
    expect(counts).to.include({ steps: 60, draws: 60 });
  });

  for (const hertz of [30, 120, 144]) {
    it(`keeps the same speed at ${hertz} Hz`, () => {
      const { counts, play } = rig();
      play(hertz * 5, hertz);
      expect(counts.steps).to.be.closeTo(300, 1);
      expect(counts.quality).to.equal(QUALITIES.high);
    });
  }

  for (const [stepMilliseconds, steps] of [
    [7, 2],
    [14, 1],
  ]) {
    it(`takes ${steps} of a late frame's two steps, when one costs ${stepMilliseconds} ms`, () => {
      const { counts, play } = rig();
      replace(performance, 'now', () => counts.steps * stepMilliseconds);
      play(1);
      play(10, 30);
      expect(counts.steps).to.equal(1 + 10 * steps);
    });
  }

  it('does not follow a cheap step with a dear one, which would keep every frame late', () => {
    const { counts, play } = rig();
    replace(performance, 'now', () => counts.steps * 10 + (counts.steps % 2) * 5);
    play(1);
    play(10, 30);
    expect(counts.steps).to.equal(11);
  });

  it('takes a quarter of the steps in slow motion, and still draws every frame', () => {
    const { counts, play } = rig({ slowMotion: true });
    play(60);
    expect(counts).to.include({ steps: 15, draws: 60 });
  });

  it('asks for nothing while paused, unless the view is moving', () => {
    const { counts, toy, play } = rig({ paused: true });
    expect(play(5)).to.be.false;
    expect(counts).to.include({ steps: 0, draws: 0 });
    toy.easing = true;
    expect(play(5)).to.be.true;
    expect(counts).to.include({ steps: 0, draws: 5 });
  });

  it('tells when the toy has come to rest, and not before', async () => {
    const { toy, player, play } = rig();
    let isStill = false;
    void player.whenStill().then(() => (isStill = true));
    play(5);
    await frames(1);
    expect(isStill).to.be.false;
    toy.simulating = false;
    play(1);
    await until(() => isStill);
  });

  it('moves nothing under the manual clock, and draws a stale picture once', () => {
    const { counts, player, play } = rig({ clock: 'manual' });
    player.invalidate();
    expect(play(5)).to.be.false;
    expect(counts).to.include({ steps: 0, eased: 0, draws: 1 });
  });

  it('neither jumps nor lowers the quality after a minute out of sight', () => {
    const { counts, player, play } = rig();
    play(10);
    player.wake();
    player.tick(60);
    play(10);
    expect(counts).to.include({ steps: 21, quality: QUALITIES.high });
  });

  it('draws a sharp picture at rest after it has lowered the quality, and a quick one when play goes on', async () => {
    const { counts, toy, player, play } = rig({}, () => true);
    while (counts.quality === null || counts.quality === QUALITIES.high)
      player.tick(player.governor.isProbing ? 1 / 60 : 0.1);
    toy.simulating = false;
    play(1);
    await until(() => counts.quality === QUALITIES.high);
    toy.simulating = true;
    play(2);
    expect(counts.quality.maxPixels).to.be.below(QUALITIES.high.maxPixels);
    toy.simulating = false;
  });

  it('does work that the user is waiting for between frames, and other work only in them', async () => {
    const { toy, play } = rig();
    let left = 1000;
    toy.work = () => left-- > 0;
    play(1);
    await frames(2);
    expect(left).to.equal(1000);
    toy.isWorkUrgent = true;
    play(1);
    await until(() => left < 0);
  });

  it('keeps a quality that the author chose, however slow the frames', () => {
    const { counts, play } = rig({ quality: 'medium' });
    play(25, 10);
    expect(counts.quality).to.equal(QUALITIES.medium);
  });
});
