import { expect } from 'chai';
import { expectAccessible } from '../support/axe.js';
import { find, mount, namesOf, part, record, textOf } from '../support/element.js';
import { loseDevice, skipDrawing } from '../support/gpu.js';
import { devtools, keyboard, useTouchScreen } from '../support/input.js';
import { afterTest, refuseWebGl2 } from '../support/stubs.js';
import { frames, until } from '../support/waiting.js';

const TAGS = ['jelly-study', 'jelly-press', 'jelly-cake'];
const MODES = ['full', 'minimal', 'none'];

async function prefer(name, value) {
  await devtools('Emulation.setEmulatedMedia', { features: [{ name, value }] });
  afterTest(() => devtools('Emulation.setEmulatedMedia', { features: [] }));
  await frames();
}

describe('every reader', () => {
  before(() => skipDrawing());

  for (const tag of TAGS) {
    it(`gets a ${tag} in which axe finds nothing: in any mode, on light and dark, and as a card`, async () => {
      const toy = await mount({ tag, style: 'width: 700px' });
      for (const controls of MODES) {
        for (const backdrop of ['', '#14161c']) {
          toy.controls = controls;
          toy.style.setProperty('--jelly-backdrop', backdrop);
          await until(() => find(toy, '.frame').classList.contains('dark') === (backdrop !== ''));
          await expectAccessible(toy);
        }
      }
      refuseWebGl2();
      await loseDevice();
      await Object.assign(toy, { renderer: 'webgl2', controls: 'full' }).ready;
      expect(toy.status).to.equal('unavailable');
      await expectAccessible(toy);
    });

    it(`gets 44px targets in a ${tag} on a touch screen`, async () => {
      await useTouchScreen();
      const toy = await mount({ tag });
      for (const width of [280, 390, 700, 1200]) {
        for (const controls of ['full', 'minimal']) {
          Object.assign(toy, { controls, style: `width: ${width}px` });
          await frames(3);
          const targets = [...toy.shadowRoot.querySelectorAll('button, .check, [type="range"]')].filter((each) =>
            each.checkVisibility(),
          );
          expect(targets.length).to.be.at.least(3);
          expect(
            targets.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map(textOf),
            `${controls} at ${width}px`,
          ).to.deep.equal([]);
        }
      }
    });

    it(`gets a ${tag} on the system’s own paper under forced colours`, async () => {
      const toy = await mount({ tag, controls: 'full', style: 'width: 700px; --jelly-backdrop: navy' });
      await prefer('forced-colors', 'active');
      await until(() => getComputedStyle(find(toy, '.frame')).getPropertyValue('--_backdrop') === 'rgb(255,255,255)');
      for (const chosen of toy.shadowRoot.querySelectorAll('[aria-pressed="true"]'))
        expect(getComputedStyle(chosen).outlineStyle).to.equal('solid');
    });
  }

  const PLAYS = [
    [
      'jelly-study',
      'cut',
      /2 pieces/,
      async (study) => {
        await keyboard.press('k', ...Array(14).fill('ArrowLeft'));
        await keyboard.down('Enter');
        await keyboard.press(...Array(28).fill('ArrowRight'));
        await keyboard.up('Enter');
        await study.advance(1.6);
      },
    ],
    [
      'jelly-press',
      'burst',
      /bar/,
      async (press) => {
        await keyboard.down(' ');
        await press.advance(7);
      },
    ],
    [
      'jelly-cake',
      'wish',
      /wish/i,
      async (cake) => {
        await keyboard.press('l');
        await cake.advance(1.3);
        await keyboard.press('b');
        await cake.advance(1.3);
      },
    ],
  ];
  for (const [tag, event, words, play] of PLAYS) {
    it(`can Tab to a bare ${tag}, make a ${event} by keys alone, and is told of it`, async () => {
      const toy = await mount({ tag });
      await toy.advance(1.5);
      const heard = record(toy, event);
      await until(async () => {
        await keyboard.press('Tab');
        return toy.shadowRoot.activeElement === part(toy, 'stage');
      });
      await play(toy);
      expect(namesOf(heard)).to.deep.equal([event]);
      expect(textOf(find(toy, '[role="status"]'))).to.match(words);
    });
  }

  it('who prefers reduced motion gets a cake that is set down, not dropped, in a slower cinema', async () => {
    const cake = await mount({ tag: 'jelly-cake', cinema: '' });
    const watch = async () => {
      cake.reset();
      const [
          {
            min: [, drop],
          },
        ] = cake.getPieces(),
        before = cake.project([0, 0, 2]).x;
      await cake.advance(0.5);
      return { drop, turn: Math.abs(cake.project([0, 0, 2]).x - before) };
    };
    const usual = await watch();
    await prefer('prefers-reduced-motion', 'reduce');
    const gentle = await watch();
    expect(usual.drop, 'the usual drop').to.be.above(0.05);
    expect(gentle.drop, 'the gentle drop').to.be.below(0.01);
    expect(gentle.turn).to.be.below(usual.turn / 2);
  });
});
