import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import { control, find, mount, mountLanded, part, textOf } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { keyboard, middleOf, mouse } from '../../support/input.js';
import { arrange, shown } from '../../support/interface.js';
import { logged, spy } from '../../support/stubs.js';
import { until } from '../../support/waiting.js';

const CAKE = { tag: 'jelly-cake', controls: 'full', style: 'width: 700px; height: 560px' };
const picks = (toy) => shown(toy, ':is(.tiles, .segmented) button').map(({ value }) => value);
const helpOf = (toy) => ['#keys', '.keys-hint', '[part="hint"]'].map((each) => textOf(find(toy, each))).join(' ');

describe('tools', () => {
  before(() => skipDrawing());

  it('shows only the cake’s tools on offer, and numbers them', async () => {
    const cake = await mount({ ...CAKE, tools: 'blow, Knife' });
    expect(picks(cake)).to.deep.equal(['knife', 'blow']);
    expect(shown(cake, 'kbd').map(textOf)).to.deep.equal(['1', '2']);
    part(cake, 'stage').focus();
    await keyboard.press('2', '3');
    expect(cake.tool).to.equal('blow');
    expect(helpOf(cake))
      .to.include('1 to 2')
      .and.not.match(/torch|1 to 4/i);
  });

  for (const tag of ['jelly-study', 'jelly-cake']) {
    for (const width of [390, 700, 1440]) {
      it(`shows no picker and leaves no gap for one tool, in ${tag} at ${width}px`, async () => {
        const toy = await mount({ tag, tools: 'hand', style: `width: ${width}px` });
        for (const settings of [{ controls: 'minimal' }, { ui: 'tools reset' }]) {
          await arrange(toy, settings);
          const buttons = shown(toy, '[part="toolbar"] button');
          const filled = buttons.reduce((sum, { offsetWidth }) => sum + offsetWidth, 0);
          expect(picks(toy)).to.deep.equal([]);
          expect(part(toy, 'toolbar').offsetWidth - filled).to.be.below(20);
        }
        await arrange(toy, { ui: 'tools' });
        expect(find(toy, '.free').offsetHeight).to.equal(toy.offsetHeight);
        await arrange(toy, { ui: null, controls: 'full' });
        expect([...picks(toy), ...shown(toy, '.tool')]).to.have.length(0);
        expect(helpOf(toy)).not.to.match(/knife|cut|pick a tool|candle|blow/i);
        if (width === 700) await expectAccessible(toy);
      });
    }
  }

  it('leaves the keys of the cake’s other tools alone', async () => {
    const cake = await mount({ ...CAKE, tools: 'hand' });
    const calls = ['wedge', 'lightAll', 'blow', 'drop'].map((name) => spy(cake, name));
    part(cake, 'stage').focus();
    await keyboard.press('x', 'l', 'b', 'd');
    expect(calls.map(({ length }) => length)).to.deep.equal([0, 0, 0, 1]);
  });

  it('keeps a button to hold when Blow is the only tool', async () => {
    const cake = await mountLanded({ ...CAKE, tools: 'blow', lit: '' });
    const button = control(cake, 'Blow');
    expect(picks(cake)).to.deep.equal([]);
    expect(cake.getState().candlesLit).to.equal(5);
    await mouse.down(button, middleOf(button));
    await until(async () => {
      await cake.advance(0.1);
      return cake.getState().candlesLit === 0;
    });
  });

  it('adds no English to an author’s own keyboard help', async () => {
    const cake = await mount({ ...CAKE, tools: 'hand blow', messages: '{"keys": "Touches", "handHint": "Tapez"}' });
    expect(helpOf(cake)).to.equal('Touches Touches Tapez');
  });

  it('gives the first tool on offer for one that is not, and warns once of an unknown one', async () => {
    const warnings = logged('warn');
    const cake = await mount({ ...CAKE, tools: 'blow spoon torch', tool: 'knife' });
    expect(picks(cake)).to.deep.equal(['torch', 'blow']);
    expect([cake.tool, find(cake, '.tiles [aria-pressed="true"]').value]).to.deep.equal(['torch', 'torch']);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('"spoon"');
  });
});
