import { expect } from 'chai';
import { svgAddress } from '../../support/artwork.js';
import { expectAccessible } from '../../support/axe.js';
import { control, find, FULL, mount, part, record, textOf } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { itInFull } from '../../support/seeds.js';

const mountPress = (attributes) => mount({ tag: 'jelly-press', ...FULL, ...attributes });
const chipsOf = (press) => [...press.shadowRoot.querySelectorAll('.chips button')];
const chosen = (press) => textOf(find(press, '.chips [aria-pressed="true"]'));
const altOf = (press) => part(press, 'stage').getAttribute('aria-label');

async function burst(press) {
  const heard = record(press, 'burst');
  press.press();
  while (press.getState().phase !== 'play') await press.advance(0.5);
  return { fruit: heard[0][1].fruit, verdict: textOf(find(press, '.verdict .word')) };
}

describe('<jelly-press> with a jelly of the page’s own', () => {
  before(() => skipDrawing());

  it('shares a page with a study of the same bear', async () => {
    const toys = [await mount({ variant: 'gummy-bear' }), await mountPress({ fruit: 'gummy-bear' })];
    expect(toys.map(({ status }) => status)).to.deep.equal(['live', 'live']);
    const [inStudy, inPress] = toys.map((toy) => toy.getPieces()[0].restVolume);
    expect(inPress).to.be.below(inStudy / 2);
  });

  it('bursts a word, quotes it as text, and keeps it when the next is refused', async () => {
    const press = await mountPress({ text: '<b>!' });
    const heard = record(press, 'error');
    press.text = 'x'.repeat(25);
    await press.ready;
    await press.updateComplete;
    expect(heard.map(([, { reason }]) => reason)).to.deep.equal(['bad-source']);
    expect([press.status, textOf(part(press, 'problem'))]).to.deep.equal(['live', 'That is more than 24 characters.']);
    find(press, '.problem button').click();
    await press.updateComplete;
    expect(find(press, '.problem')).to.be.null;
    expect(altOf(press)).to.contain('“<b>!”');
    expect(await burst(press)).to.deep.equal({ fruit: 'custom', verdict: 'So much for <b>.' });
  });

  itInFull('offers the word beside the fruits, and brings it back when the page changes it', async () => {
    const press = await mountPress({ text: 'NO' });
    const heard = record(press, 'change');
    expect(chipsOf(press).map(textOf)).to.deep.equal(['Watermelon', 'Orange', 'Fig', 'Pineapple', 'NO']);
    await expectAccessible(press);
    control(press, 'Watermelon').click();
    await press.ready;
    expect([press.getAttribute('fruit'), chosen(press)]).to.deep.equal(['watermelon', 'Watermelon']);
    control(press, 'NO').click();
    await press.ready;
    expect([press.getAttribute('fruit'), press.fruit, press.text]).to.deep.equal([null, 'custom', 'NO']);
    control(press, 'Fig').click();
    press.text = 'OK';
    await press.ready;
    expect([press.getAttribute('fruit'), chosen(press)]).to.deep.equal([null, 'OK']);
    expect(heard.map(([, { value }]) => value)).to.deep.equal(['watermelon', 'custom', 'fig']);
    press.text = '';
    await press.ready;
    expect([press.fruit, chipsOf(press).length]).to.deep.equal(['watermelon', 4]);
  });

  itInFull('keeps the bear on offer, even if the page hands the reader’s pick back', async () => {
    const press = await mountPress({ fruit: 'gummy-bear' });
    press.addEventListener('jelly-change', ({ detail }) => (press.fruit = detail.value));
    expect(await burst(press)).to.deep.equal({ fruit: 'gummy-bear', verdict: 'Unbearable.' });
    control(press, 'Next jelly').click();
    await press.ready;
    expect(press.fruit).to.equal('watermelon');
    control(press, 'Bear').click();
    await press.ready;
    expect(altOf(press)).to.contain('gummy bear');
  });

  itInFull('gives a logo its own verdict, and presses it again', async () => {
    const press = await mountPress({ text: 'NO', src: svgAddress('<circle cx="50" cy="50" r="40" fill="teal"/>') });
    const { mass } = press.getState();
    expect(await burst(press)).to.deep.equal({ fruit: 'custom', verdict: 'Rebranded.' });
    control(press, 'Press again').click();
    expect(press.getState()).to.include({ phase: 'ready', pieces: 1, mass });
  });

  itInFull('leaves the fruits working when its first source is bad', async () => {
    const press = await mountPress({ src: svgAddress('') });
    expect([press.status, textOf(part(press, 'fallback'))]).to.satisfy(
      ([status, card]) => status === 'unavailable' && card.includes('That could not be cast.'),
    );
    control(press, 'Fig').click();
    await press.ready;
    expect(press.status).to.equal('live');
  });
});
