import { expect } from 'chai';
import { messagesOf } from '../../../components/study/strings.ts';
import {
  control,
  create,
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
import { logged } from '../../support/stubs.js';

describe('messages', () => {
  before(() => skipDrawing());

  it('takes JSON, with straight or curled quotes', () => {
    for (const messages of ['{"reset": "Encore"}', '{“reset”: “Encore”}'])
      expect(create({ messages }).messages).to.deep.equal({ reset: 'Encore' });
  });

  it('warns of anything but an object of strings', () => {
    const warnings = logged('warn');
    const unusable = ['{reset: 1', '["Encore"]', '{"reset": 3}', 'null'];
    for (const messages of unusable) expect(create({ messages }).messages).to.deep.equal({});
    expect(warnings).to.have.length(unusable.length);
  });

  it('replaces strings live, and keeps the defaults of the rest', async () => {
    const study = await mount(FULL);
    study.messages = { reset: 'Encore', pause: undefined };
    await study.updateComplete;
    expect(['Encore', 'Pause', 'Reset'].filter((words) => control(study, words))).to.deep.equal(['Encore', 'Pause']);
  });

  it('reaches every visible and spoken word, and keeps markup as text', async () => {
    const messages = Object.fromEntries(Object.keys(messagesOf('melon-slice')).map((key) => [key, '<u>x</u>']));
    const study = await mount({ ...FULL, messages: JSON.stringify(messages) });
    const labels = [...study.shadowRoot.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel);
    const words = [textOf(find(study, '.frame')), ...labels].join();
    expect(words).to.include('<u>x</u>');
    expect(words.replaceAll('<u>x</u>', '')).not.to.match(/\p{L}/u);
    expect(study.shadowRoot.querySelectorAll('u').length).to.equal(0);
  });

  it('fills the placeholders that it knows', async () => {
    const study = await mountLanded({ messages: '{"announceCut": "{pieces} morceaux, {constructor}"}' });
    cutAcross(study);
    await study.advance(CUT_SECONDS);
    expect(textOf(find(study, '[role="status"]'))).to.equal('2 morceaux, {constructor}');
  });

  it('gives way to alt for the stage’s description', async () => {
    const study = await mount({ messages: '{"alt": "Une tranche"}' });
    expect(part(study, 'stage').ariaLabel).to.equal('Une tranche');
    study.alt = 'A slice';
    await study.updateComplete;
    expect(part(study, 'stage').ariaLabel).to.equal('A slice');
  });
});
