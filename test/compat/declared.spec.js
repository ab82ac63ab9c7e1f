// It runs in Node, after the build.
import { it } from 'node:test';
import { expect } from 'chai';
import { readDeclaredNames } from './declared.js';
import { recordIfAsked, released } from './fixtures.js';
import { missingFrom } from './missing.js';

const current = await readDeclaredNames();
recordIfAsked('declared.json', current);

for (const [version, names] of released('declared.json')) {
  void it(`the package declares every name of ${version}`, () => {
    expect(missingFrom(current, names).join('\n')).to.equal('');
  });
}

void it('the comparison finds a removal or a change, and allows an addition', () => {
  const before = { list: ['a'], nested: { value: 1, other: null } };
  expect(missingFrom({ list: ['b', 'a'], nested: { value: 1, other: null, more: 2 } }, before)).to.deep.equal([]);
  expect(missingFrom({ list: ['b'], nested: { value: 2 } }, before)).to.deep.equal([
    '/list has no a',
    '/nested/value was 1, and is 2',
    '/nested/other is gone',
  ]);
});
