// What a reader's browser extensions do to a page.
import { expect } from 'chai';
import { disable, enable } from 'darkreader';
import {
  control,
  cutAcross,
  CUT_SECONDS,
  find,
  FULL,
  mount,
  mountLanded,
  part,
  place,
  textOf,
} from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { devtools, mouse } from '../support/input.js';
import { readPixels } from '../support/pixels.js';
import { afterTest } from '../support/stubs.js';
import { frames, until } from '../support/waiting.js';

const WORDS = {
  'jelly-study': ['.heading span', '.hint', '.readouts dd'],
  'jelly-press': ['.heading span', '.commentary p', '.readouts b'],
  'jelly-cake': ['.heading', '.hint', '.title'],
};

function luminanceOf(colour) {
  const [red, green, blue] = colour.map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast between a node's colour and what the screen shows behind it. */
function contrastOf(node, screen) {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  const levels = [];
  for (let y = Math.ceil(top); y < bottom; y++) {
    for (let x = Math.ceil(left); x < right; x++) {
      const start = 4 * (y * screen.width + x);
      levels.push(luminanceOf([...screen.data.subarray(start, start + 3)]) + 0.05);
    }
  }
  levels.sort((a, b) => a - b);
  const ink = luminanceOf(getComputedStyle(node).color.match(/\d+/g).slice(0, 3).map(Number)) + 0.05;
  const ground = levels[ink < 0.3 ? Math.floor(levels.length * 0.6) : Math.floor(levels.length * 0.4)];
  return Math.max(ink / ground, ground / ink);
}

async function screenshot() {
  const { data } = await devtools('Page.captureScreenshot', {});
  return readPixels(await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob()));
}

/** Swaps every text node for `<font>` elements, as Chrome's translator does. */
function translate(toy) {
  const walker = document.createTreeWalker(toy.shadowRoot, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter(({ data, parentNode }) => data.trim() && parentNode.nodeName !== 'FONT')) {
    const sentences = node.data.split(/(?<=\. )/).map((sentence) => {
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = sentence;
      return font;
    });
    node.replaceWith(...sentences);
  }
}

describe('under Dark Reader', () => {
  for (const [tag, selectors] of Object.entries(WORDS)) {
    it(`the words of ${tag} keep a contrast of 4.5:1`, async () => {
      await devtools('Emulation.setDeviceMetricsOverride', {
        width: 400,
        height: 1100,
        deviceScaleFactor: 1,
        mobile: false,
      });
      afterTest(() => devtools('Emulation.clearDeviceMetricsOverride', {}));
      place(Object.assign(document.createElement('style'), { textContent: 'h2 { color: #222 }' }));
      const toy = await mount({ tag, ...FULL, renderer: 'webgl2', style: 'width: 390px' });
      enable({});
      afterTest(disable);
      await until(() => getComputedStyle(document.documentElement).colorScheme === 'dark');
      await frames(4);
      await toy.advance(0);
      const screen = await screenshot();
      for (const node of selectors.map((selector) => find(toy, selector)).filter((each) => each.checkVisibility()))
        expect(contrastOf(node, screen), textOf(node)).to.be.at.least(4.5);
      toy.innerHTML = '<h2 slot="heading">Ours</h2>';
      await frames();
      expect(contrastOf(toy.firstChild, await screenshot()), 'a slotted heading').to.be.at.least(4.5);
    });
  }
});

describe('under a translator', () => {
  before(() => skipDrawing());

  const PLAYS = {
    'jelly-study': [
      (study) => cutAcross(study),
      (study) => Object.assign(study, { tool: 'knife', firmness: 0.9, paused: true }),
    ],
    'jelly-press': [(press) => press.press(), () => {}, () => {}, () => {}, (press) => press.reset()],
    'jelly-cake': [
      (cake) => (cake.tool = 'blow'),
      (cake) => cake.lightAll(),
      (cake) => Object.assign(cake, { candles: 1, wobble: 1 }),
    ],
  };
  for (const [tag, steps] of Object.entries(PLAYS)) {
    it(`every figure and label of ${tag} changes as it does untranslated`, async () => {
      const toys = [await mountLanded({ tag, ...FULL }), await mountLanded({ tag, ...FULL })];
      const words = (toy) => textOf(find(toy, '.frame'));
      for (const step of steps) {
        const before = words(toys[0]);
        translate(toys[1]);
        for (const toy of toys) {
          step(toy);
          await toy.advance(CUT_SECONDS);
        }
        expect(words(toys[0])).not.to.equal(before);
        expect(words(toys[1])).to.equal(words(toys[0]));
      }
    });
  }

  it('words that have not changed keep their translation', async () => {
    const study = await mount(FULL);
    translate(study);
    await mouse.click(control(study, 'Pause'));
    expect(control(study, 'Resume').querySelector('font')).to.be.null;
    expect(part(study, 'masthead').querySelector('font')).not.to.be.null;
  });
});
