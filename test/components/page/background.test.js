import { expect } from 'chai';
import { BackgroundJob } from '../../../components/page/background.ts';

describe('BackgroundJob', () => {
  it('stops when nobody waits any more, and goes on from there for the next who does', async () => {
    let steps = 0;
    const job = new BackgroundJob(
      (function* count() {
        for (; steps < 10; steps++) yield;
        return 'done';
      })(),
    );
    const leaving = new AbortController();
    const abandoned = job.result(leaving.signal, () => 'later').catch(({ name }) => name);
    job.work();
    job.work();
    leaving.abort();
    expect(job.work()).to.equal(false);
    expect([await abandoned, steps]).to.deep.equal(['AbortError', 1]);
    expect([await job.result(new AbortController().signal, () => 'now'), steps]).to.deep.equal(['done', 10]);
  });
});
