import { expect } from 'chai';
import { Pace } from '../../../components/base/pace.ts';

/** Ten seconds on a machine with this frame rate at each quality. */
function run(rates) {
  const pace = new Pace();
  for (let time = 0; time < 10; time += 1 / rates[pace.quality]) pace.count(1 / rates[pace.quality]);
  return pace;
}

describe('Pace', () => {
  it('measures the frame rate, and stays high while it is good', () => {
    const pace = run({ high: 60 });
    expect(pace.quality).to.equal('high');
    expect(pace.fps).to.be.closeTo(60, 0.01);
  });

  it('steps down only as far as it must', () => {
    expect(run({ high: 30, medium: 55 }).quality).to.equal('medium');
    expect(run({ high: 10, medium: 20, low: 30 }).quality).to.equal('low');
  });

  it('goes back up on a 30 Hz screen, where stepping down wins nothing', () => {
    expect(run({ high: 30, medium: 30, low: 30 }).quality).to.equal('high');
  });
});
