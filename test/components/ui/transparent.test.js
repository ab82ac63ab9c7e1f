import { expect } from 'chai';
import { find, mount } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { arrange, shown, TAGS } from '../../support/interface.js';
import { UI_PARTS } from '../../../components/ui/parts.ts';

const CLEAR = '--jelly-backdrop: transparent';
const CARDS = '.side, .card, .bar:has(.tiles), .hint, .status, .toast, .dial, button, .hazard';
/** Where it has no masthead to replace, the press's verdict is a paper label. */
const LABEL = '.frame:not(.controls-full) .verdict';

function paints(node, pseudo) {
  const { content, display, backgroundColor, backgroundImage } = getComputedStyle(node, pseudo);
  if (pseudo && (content === 'none' || display === 'none')) return false;
  return backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
}

describe('the interface over a transparent backdrop', () => {
  before(() => skipDrawing());

  for (const tag of TAGS) {
    it(`paints only the cards and buttons of ${tag}, and none from edge to edge`, async () => {
      const toy = await mount({ tag, 'lights-off': '', style: CLEAR });
      for (const size of ['width: 390px', 'width: 700px', 'width: 1440px', 'width: 700px; height: 360px']) {
        for (const layout of [{ controls: 'full' }, { controls: 'minimal' }, { ui: UI_PARTS.join(' ') }]) {
          await arrange(toy, { ui: null, ...layout, style: `${CLEAR}; ${size}` });
          const painted = shown(toy, '*').filter((node) =>
            [null, '::before', '::after'].some((at) => paints(node, at)),
          );
          const boxes = painted.filter(
            (node) => !node.closest(`${CARDS}, ${LABEL}`) || node.offsetWidth >= toy.offsetWidth,
          );
          expect(
            boxes.map(({ className }) => className),
            `${size} ${JSON.stringify(layout)}`,
          ).to.deep.equal([]);
        }
      }
    });
  }

  it('keeps the cake’s ink when the lights go off', async () => {
    const cake = await mount({ tag: 'jelly-cake', style: `${CLEAR}; width: 400px` });
    const ink = () => getComputedStyle(find(cake, '.frame')).color;
    const lit = ink();
    await arrange(cake, { lightsOff: true });
    expect(ink()).to.equal(lit);
  });
});
