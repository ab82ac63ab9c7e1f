// What a toy tells its user to do can be seen, and can be done.
import { expect } from 'chai';
import { expectAccessible } from '../support/axe.js';
import { find, mount, namesOf, onTable, part, record, textOf } from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { Fingers, keyboard, mouse, useTouchScreen } from '../support/input.js';
import { holdLongTimers } from '../support/stubs.js';
import { frames, until } from '../support/waiting.js';

const HINTS = { 'jelly-study': '.hint', 'jelly-press': '.commentary p', 'jelly-cake': '.hint' };
const keysHintOf = (toy) => (find(toy, '.keys-hint').checkVisibility() ? textOf(find(toy, '.keys-hint')) : null);

describe('guidance', () => {
  before(() => skipDrawing());

  for (const [tag, selector] of Object.entries(HINTS)) {
    it(`keeps the hint of ${tag} in view on a landscape phone`, async () => {
      const toy = await mount({ tag, controls: 'full' });
      for (const style of ['width: 844px; height: 390px', 'width: 667px; height: 375px']) {
        toy.style = style;
        await frames(3);
        const hint = find(toy, selector);
        const [box, frame] = [hint, toy].map((each) => each.getBoundingClientRect());
        expect(hint.checkVisibility({ opacityProperty: true, visibilityProperty: true }), style).to.be.true;
        expect(Math.min(box.left - frame.left, frame.right - box.right, frame.bottom - box.bottom)).to.be.at.least(0);
      }
    });

    it(`shows the keys of ${tag} while Tab has put the focus on its stage`, async () => {
      const toy = await mount({ tag });
      expect(keysHintOf(toy)).to.be.null;
      await mouse.click(toy, onTable(toy));
      expect(keysHintOf(toy), 'the line after a click').to.be.null;
      toy.before(document.createElement('button'));
      toy.previousSibling.focus();
      await keyboard.press('Tab');
      toy.previousSibling.remove();
      expect(keysHintOf(toy)).to.match(/Hold (Enter|Space)/);
      await expectAccessible(toy);
      if (tag !== 'jelly-press') {
        await keyboard.press(tag === 'jelly-study' ? 'k' : '2');
        expect(keysHintOf(toy)).to.include('let go to cut');
      }
      await keyboard.press('Escape');
      expect(keysHintOf(toy)).to.be.null;
    });
  }

  it('fits the cake’s hints to the candles that are lit, unless the author has worded them', async () => {
    const cake = await mount({ tag: 'jelly-cake', controls: 'full', tool: 'blow' });
    const hintAfter = async (act) => (act(), await cake.advance(1.2), textOf(part(cake, 'hint')));
    expect(textOf(part(cake, 'hint'))).to.equal('Light the candles with the Torch.');
    expect(await hintAfter(() => cake.lightAll())).to.equal('Hold to blow. All five in one breath?');
    expect(await hintAfter(() => (cake.tool = 'torch'))).to.equal('Hold on the jelly to melt it.');
    cake.tool = 'blow';
    expect(await hintAfter(() => cake.blow(0.7))).to.equal('Hold to blow out the rest.');
    expect(await hintAfter(() => cake.blow())).to.equal('Light the candles with the Torch.');
    expect(await hintAfter(() => (cake.messages = { blowHint: 'Souffle !' }))).to.equal('Souffle !');
  });

  it('shows the way out of cinema at first, and again on a move, a key, the focus or a touch', async () => {
    const wait = holdLongTimers();
    const cake = await mount({ tag: 'jelly-cake', controls: 'full', style: 'width: 700px; height: 580px' });
    for (const label of ['Controls', 'Cinema']) await mouse.click(find(cake, `button[aria-label="${label}"]`));
    const opacity = () => Number(getComputedStyle(find(cake, '.leave')).opacity);
    const finger = new Fingers(cake);
    for (const stir of [
      () => frames(),
      () => mouse.move(cake, onTable(cake)),
      () => keyboard.press('Shift'),
      () => (part(cake, 'stage').blur(), part(cake, 'stage').focus()),
      async () => (await useTouchScreen(), await finger.down(onTable(cake)), await finger.lift()),
    ]) {
      await stir();
      await until(() => opacity() === 1);
      await until(() => (wait(), opacity() < 1));
    }
    await mouse.click(find(cake, '.leave'));
    expect(cake.cinema).to.be.false;
  });

  it('lets the press’s pieces be picked, carried and thrown by keyboard, and keeps its other keys', async () => {
    const press = await mount({ tag: 'jelly-press' });
    press.press();
    await press.advance(11);
    const heard = record(press, 'grab', 'release');
    part(press, 'stage').focus();
    await keyboard.press('Enter', 'ArrowRight', 'ArrowRight');
    await keyboard.down('Enter');
    const [first, , { piece }] = heard.map(([, detail]) => detail);
    expect(piece).not.to.equal(first.piece);
    const centre = () => press.getPieces().find(({ id }) => id === piece).center;
    const [, restingHeight] = centre();
    await keyboard.press('ArrowDown', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp');
    await press.advance(0.6);
    expect(centre()[1]).to.be.above(restingHeight + 0.15);
    const from = press.project(centre());
    await keyboard.down('ArrowLeft');
    await keyboard.up('Enter');
    await keyboard.up('ArrowLeft');
    await press.advance(0.15);
    expect(press.project(centre()).x).to.be.below(from.x - 20);
    expect(namesOf(heard)).to.deep.equal(['grab', 'release', 'grab', 'release']);

    expect(press.getState().squash).to.equal(0);
    await keyboard.down('ArrowDown');
    await press.advance(4);
    await keyboard.up('ArrowDown');
    expect(press.getState().squash).to.be.above(0);
    await keyboard.press('ArrowUp');
    await press.advance(3);
    expect(press.getState().squash).to.equal(0);
  });
});
