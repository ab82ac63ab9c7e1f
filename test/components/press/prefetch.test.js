import { expect } from 'chai';
import { PrefetchController } from '../../../components/press/prefetch.ts';
import { FRUITS, GUMMIES } from '../../../src/toys/press/catalogue.ts';
import { frames, until } from '../../support/waiting.js';

describe('the press’s other fruits', () => {
  it('are compiled one at a time, and only while nothing moves', async () => {
    const [compiled, waiters] = [[], []];
    const host = { clock: 'auto', isConnected: true, addController() {} };
    const display = { compilesInBackground: true, compile: (anatomy) => compiled.push(anatomy) };
    const toy = { whenStill: () => new Promise((resolve) => waiters.push(resolve)) };
    new PrefetchController(host, { display }, toy).hostUpdated();
    for (const index of FRUITS.keys()) {
      await until(() => waiters.length > index);
      await frames();
      expect(compiled).to.have.length(index);
      waiters[index]();
    }
    await frames();
    expect(compiled).to.deep.equal(FRUITS.map((fruit) => GUMMIES[fruit].anatomy));
  });
});
