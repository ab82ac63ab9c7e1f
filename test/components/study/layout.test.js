import { expect } from 'chai';
import { control, FULL, mount, mountLanded, onJelly, part, place } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { useTouchScreen } from '../../support/input.js';
import { frames } from '../../support/waiting.js';

const WIDTHS = [1440, 860, 700, 600, 390, 280];

/** For a line of the heading, the box of its words rather than of the whole row. */
function boxOf(node) {
  const words = new Range();
  words.selectNodeContents(node);
  return (node.matches('.heading span') ? words : node).getBoundingClientRect();
}

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
/** How far a box sticks out of another, in pixels. */
const overhang = (outer, inner) =>
  Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom);
const shown = (study, selector) =>
  [...study.shadowRoot.querySelectorAll(selector)].filter((each) => each.checkVisibility());
const nameOf = (node) => node.getAttribute('part') || node.id || node.textContent.trim();
const targetsOf = (study) => shown(study, 'button, .check, summary, input[type="range"]');

function expectTidy(study) {
  const blocks = shown(
    study,
    '[part="panel"], [part="readouts"], [part="notes"], [part="status"], [part="toolbar"], .caption, .hint',
  );
  for (const group of [[...blocks, ...shown(study, '.heading')], targetsOf(study)]) {
    expect(group.filter((each) => !(overhang(boxOf(study), boxOf(each)) < 1)).map(nameOf), 'outside').to.be.empty;
    expect(group.filter((a) => group.some((b) => a !== b && overlap(boxOf(a), boxOf(b)))).map(nameOf), 'overlapping').to
      .be.empty;
  }
  const { x, y } = onJelly(study);
  const left = boxOf(study).left + x,
    top = boxOf(study).top + y;
  const spot = { left: left - 20, right: left + 20, top: top - 20, bottom: top + 20 };
  expect(overhang(boxOf(part(study, 'stage')), spot), 'pixels of the jelly off the stage').to.be.below(1);
  expect(
    [...blocks, ...shown(study, '.heading span')].filter((each) => overlap(boxOf(each), spot)).map(nameOf),
    'over the jelly',
  ).to.be.empty;
}

describe('the layout', () => {
  before(() => skipDrawing());

  for (const width of WIDTHS) {
    it(`at ${width}px keeps its parts apart and the jelly clear, with the panel ${width >= 860 ? 'beside' : 'below'} it`, async () => {
      const study = await mountLanded({ ...FULL, style: `width: ${width}px` });
      expectTidy(study);
      const below = boxOf(part(study, 'panel')).top - boxOf(part(study, 'stage')).bottom;
      if (width < 860) expect(below, 'pixels from the stage down to the panel').to.be.at.least(0);
      else expect(below, 'pixels from the stage down to the panel').to.be.below(0);
    });

    it(`at ${width}px has 44px targets on a touch screen`, async () => {
      await useTouchScreen();
      const study = await mount({ ...FULL, style: `width: ${width}px` });
      for (const controls of ['full', 'minimal']) {
        study.controls = controls;
        await frames();
        expect(targetsOf(study).length).to.be.at.least(3);
        expect(
          targetsOf(study)
            .filter((each) => Math.min(boxOf(each).width, boxOf(each).height) < 43.99)
            .map(nameOf),
        ).to.be.empty;
      }
    });

    it(`at ${width}px and an author’s 360px of height, makes the panel a sheet inside itself`, async () => {
      const study = await mountLanded({ ...FULL, style: `width: ${width}px; height: 360px` });
      expect(study.offsetHeight).to.equal(360);
      expect(part(study, 'panel').checkVisibility()).to.be.false;
      expectTidy(study);
      control(study, 'Controls').click();
      await study.updateComplete;
      expect(part(study, 'panel').checkVisibility()).to.be.true;
      expect(overhang(boxOf(study), boxOf(part(study, 'panel').parentNode)), 'pixels of the sheet outside').to.be.below(
        1,
      );
      expect(control(study, 'Close').ariaExpanded).to.equal('true');
    });
  }

  it('brings the panel back when the height allows', async () => {
    const study = await mount({ ...FULL, style: 'width: 700px; height: 360px' });
    study.style.height = '';
    await frames(3);
    expect(['panel', 'toolbar'].filter((name) => part(study, name).checkVisibility())).to.deep.equal(['panel']);
  });

  it('holds on a right-to-left page with loud inherited text', async () => {
    const parent = place(
      Object.assign(document.createElement('div'), {
        dir: 'rtl',
        style: 'font-size: 40px; letter-spacing: 9px; text-align: center',
      }),
    );
    expectTidy(await mountLanded(FULL, parent));
  });
});
