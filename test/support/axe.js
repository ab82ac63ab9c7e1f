import axe from 'axe-core';
import { expect } from 'chai';
import { frames } from './waiting.js';

export async function expectAccessible(element) {
  await frames();
  await Promise.allSettled(
    element.shadowRoot
      .getAnimations()
      .filter(({ effect }) => effect.getTiming().iterations < Infinity)
      .map(({ finished }) => finished),
  );
  const { violations, passes } = await axe.run(element);
  expect(passes.length).to.be.above(0);
  expect(
    violations.flatMap(({ nodes }) => nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`)).join('\n'),
  ).to.equal('');
}
