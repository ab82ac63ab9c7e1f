import { expect } from 'chai';
import { QualityGovernor } from '../../../components/base/quality-governor.ts';
import { QUALITIES, QUALITY_LADDER } from '../../../src/render/quality.ts';

/** A screen, and a GPU that takes `cost(rung, time)` milliseconds to draw. Gives each rung that it went to. */
function run({ hertz = 60, cost, seconds = 60 }) {
  const governor = new QualityGovernor(),
    visited = [0];
  let undrawn = 0;
  for (let time = 0; time < seconds;) {
    const rung = QUALITY_LADDER.indexOf(governor.quality);
    if (rung !== visited.at(-1)) visited.push(rung);
    if (governor.isProbing) undrawn++;
    const rate = typeof hertz === 'function' ? hertz(time) : hertz;
    const frame = Math.max(1, Math.ceil(((governor.isProbing ? 0 : cost(rung, time)) / 1000) * rate)) / rate;
    governor.count(frame, true);
    time += frame;
  }
  return { governor, visited, undrawn };
}

describe('QualityGovernor', () => {
  for (const hertz of [50, 60, 144]) {
    it(`measures ${hertz} Hz, and stays high and draws every frame while it is good`, () => {
      const { governor, visited, undrawn } = run({ hertz, cost: () => 5 });
      expect([visited, undrawn]).to.deep.equal([[0], 0]);
      expect(governor.quality).to.equal(QUALITIES.high);
      expect(governor.fps).to.be.closeTo(hertz, 0.01);
    });
  }

  it('lowers the pixel ratio, the shadows, the effects and the particles, in that order', () => {
    const firstLowered = (name) => QUALITY_LADDER.findIndex((quality) => quality[name] < QUALITIES.high[name]);
    expect(['pixelRatio', 'shadowTaps', 'marchSteps', 'allParticles'].map(firstLowered)).to.deep.equal([1, 3, 4, 5]);
    expect(run({ cost: () => 90, seconds: 6 }).visited).to.deep.equal([...QUALITY_LADDER.keys()]);
  });

  it('steps down only as far as it must, and tries the step above ever more rarely', () => {
    const cost = (rung) => [40, 25, 14][rung];
    expect(run({ cost, seconds: 4 }).visited).to.deep.equal([0, 1, 2]);
    expect(run({ cost, seconds: 300 }).visited).to.deep.equal([0, 1, 2, 1, 2, 1, 2, 1, 2]);
  });

  it('recovers when the load has passed', () => {
    expect(run({ cost: (rung, time) => (time < 5 && rung < 3 ? 30 : 8) }).visited).to.deep.equal([0, 1, 2, 3, 2, 1, 0]);
  });

  it('takes no notice of a hitch', () => {
    const { visited, undrawn } = run({ cost: (_, time) => (time % 2 < 0.017 ? 300 : 5) });
    expect([visited, undrawn]).to.deep.equal([[0], 0]);
  });

  for (const [name, hertz] of Object.entries({
    'a 30 Hz screen': 30,
    'a screen that starts saving power': (time) => (time < 10 ? 60 : 30),
  })) {
    it(`never steps down for ${name}, and finds that out once`, () => {
      const { visited, undrawn } = run({ hertz, cost: () => 9 });
      expect([visited, undrawn]).to.deep.equal([[0], 4]);
    });
  }

  it('still steps down for a GPU that cannot keep up with 30 Hz', () => {
    expect(run({ hertz: 30, cost: (rung) => [60, 45, 28][rung], seconds: 4 }).visited).to.deep.equal([0, 1, 2]);
  });

  it('stays high when the screen starts saving power just after a step down', () => {
    const { governor } = run({
      hertz: (time) => (time < 3 ? 60 : 30),
      cost: (rung) => (rung === 0 ? 20 : 10),
      seconds: 90,
    });
    expect(governor.quality).to.equal(QUALITIES.high);
  });
});
