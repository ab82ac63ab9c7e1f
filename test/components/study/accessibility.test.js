import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import {
  control,
  cutAcross,
  CUT_SECONDS,
  find,
  FULL,
  mount,
  mountLanded,
  part,
  textOf,
} from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { devtools } from '../../support/input.js';
import { afterTest } from '../../support/stubs.js';
import { frames } from '../../support/waiting.js';

const CASES = {
  'the full interface, with its notes open': [FULL, (study) => (part(study, 'notes').open = true)],
  'a dark backdrop': [{ ...FULL, variety: 'golden', style: 'width: 700px; --jelly-backdrop: #14161c' }],
  'the open sheet': [{ controls: 'full' }, (study) => control(study, 'Controls').click()],
};

describe('accessibility', () => {
  before(() => skipDrawing());

  for (const [name, [attributes, arrange]] of Object.entries(CASES)) {
    it(`axe finds nothing in ${name}`, async () => {
      const study = await mount(attributes);
      arrange?.(study);
      await expectAccessible(study);
    });
  }

  it('announces cuts, misses and resets, and a repeat too', async () => {
    const study = await mountLanded();
    const region = find(study, '[role="status"]');
    const spoken = [];
    for (const act of [() => cutAcross(study), () => study.cut(0, 0, 0, 0), () => study.reset(), () => study.reset()]) {
      const before = region.textContent;
      act();
      await study.advance(CUT_SECONDS);
      expect(region.textContent).not.to.equal(before);
      spoken.push(textOf(region));
    }
    expect(spoken).to.deep.equal([
      'Cut. There are now 2 pieces.',
      'Missed — draw the blade across the slice.',
      'The jelly is whole again.',
      'The jelly is whole again.',
    ]);
  });

  it('drops the slice from lower down once the reader prefers reduced motion', async () => {
    const study = await mount();
    const [usual] = study.getPieces();
    await devtools('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value: 'reduce' }] });
    afterTest(() => devtools('Emulation.setEmulatedMedia', { features: [] }));
    await frames();
    study.reset();
    expect(study.getPieces()[0].center[1]).to.be.below(usual.center[1]);
  });
});
