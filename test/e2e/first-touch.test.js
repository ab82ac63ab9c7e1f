// A new reader's first touch on a phone. No element here has had the focus, and as on iOS none can take it.
import { expect } from 'chai';
import {
  acrossJelly,
  countOf,
  CUT_SECONDS,
  distance,
  find,
  mountLanded,
  namesOf,
  onJelly,
  onTable,
  record,
  scaleOf,
  spacer,
  toast,
  viewOf,
} from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { Fingers, shifted, useTouchScreen } from '../support/input.js';
import { holdLongTimers, replace } from '../support/stubs.js';
import { frames, until } from '../support/waiting.js';

const CAKE = { tag: 'jelly-cake', lit: '' };

describe('the first touch, at 390px', () => {
  let toy, fingers, heard, keepStill;

  async function start(attributes) {
    toy = await mountLanded({ style: 'width: 390px; height: 520px', ...attributes });
    spacer(2000);
    fingers = new Fingers(toy);
    heard = record(toy, 'cut', 'cut-rejected', 'candles', 'wish');
    await frames();
  }

  async function expectSwipeScrolls() {
    heard.length = 0;
    await fingers.down(onTable(toy));
    await fingers.slide([5, -140]);
    await fingers.lift();
    await until(() => scrollY > 0);
    keepStill();
    expect([heard, countOf(toy, '.guide')]).to.deep.equal([[], 0]);
    await toy.advance(0.3);
    expect(heard).to.be.empty;
  }

  before(() => skipDrawing());
  beforeEach(async () => {
    await useTouchScreen();
    replace(HTMLElement.prototype, 'focus', () => {});
    keepStill = holdLongTimers(300);
  });
  // A swipe leaves the page gliding.
  afterEach(() => until(async () => (scrollTo(0, 0), await frames(3), scrollY === 0)));

  it('cuts the melon with a swipe from the table, from where the finger came down', async () => {
    await start({ variant: 'whole-melon', tool: 'knife' });
    const from = { x: 6, y: toy.project(toy.getPieces()[0].center).y + 150 };
    await fingers.down(from);
    expect(countOf(toy, '.guide'), 'strokes before the finger sets off').to.equal(0);
    await fingers.slide([375, -300]);
    const dot = find(toy, '.guide circle');
    expect(distance({ x: dot.cx.baseVal.value, y: dot.cy.baseVal.value }, from)).to.be.below(1);
    await fingers.lift();
    await toy.advance(CUT_SECONDS);
    expect([scrollY, namesOf(heard)]).to.deep.equal([0, ['cut']]);
    await expectSwipeScrolls();
    expect(toast(toy)).to.be.null;
  });

  it('cuts with a vertical stroke that starts near the jelly', async () => {
    await start({ tool: 'knife' });
    let from = onJelly(toy);
    while (toy.pick(from.x, from.y)) from = shifted(from, 0, 2);
    await fingers.down(shifted(from, 0, 25));
    await fingers.slide([0, -230]);
    await fingers.lift();
    await toy.advance(CUT_SECONDS);
    expect([scrollY, namesOf(heard)]).to.deep.equal([0, ['cut']]);
  });

  it('keeps a finger that was held still, though it then moves straight up', async () => {
    await start({ tool: 'knife' });
    await fingers.down({ x: onJelly(toy).x, y: onTable(toy).y });
    keepStill();
    await fingers.slide([0, -450]);
    await fingers.lift();
    await toy.advance(CUT_SECONDS);
    expect([scrollY, namesOf(heard)]).to.deep.equal([0, ['cut']]);
  });

  it('keeps a stroke that set off sideways, though it then turns up', async () => {
    await start({ tool: 'knife' });
    await fingers.down(onTable(toy));
    await fingers.slide([50, 0]);
    await fingers.slide([0, -200]);
    expect([scrollY, countOf(toy, '.guide')]).to.deep.equal([0, 1]);
  });

  it('leaves the hand’s still finger free to scroll', async () => {
    await start();
    await fingers.down(onTable(toy));
    keepStill();
    await fingers.slide([0, -140]);
    await until(() => scrollY > 0);
  });

  it('says nothing of a quick tap on the table with the knife, and still scrolls afterwards', async () => {
    await start({ tool: 'knife' });
    await fingers.down(onTable(toy));
    await fingers.lift();
    keepStill();
    expect([heard, countOf(toy, '.guide')]).to.deep.equal([[], 0]);
    await expectSwipeScrolls();
  });

  it('zooms the view, and not the page, with two fingers on the table', async () => {
    await start({ tool: 'knife' });
    const scale = scaleOf(toy);
    await fingers.down(shifted(onTable(toy), 140, 0));
    await fingers.down(shifted(onTable(toy), 200, 0));
    keepStill();
    await fingers.slide([-30, 0], [30, 0]);
    await fingers.lift();
    expect(scaleOf(toy)).to.be.above(scale * 1.5);
    expect([visualViewport.scale, scrollY, heard]).to.deep.equal([1, 0, []]);
  });

  it('gives a greedy knife a vertical swipe from anywhere', async () => {
    await start({ tool: 'knife', gestures: 'greedy' });
    await fingers.down({ x: onJelly(toy).x, y: onTable(toy).y });
    await fingers.slide([0, -450]);
    await fingers.lift();
    await toy.advance(CUT_SECONDS);
    expect([scrollY, namesOf(heard)]).to.deep.equal([0, ['cut']]);
  });

  it('does not turn the view under a sideways knife', async () => {
    await start({ tool: 'knife' });
    const view = viewOf(toy);
    await fingers.down({ x: 6, y: acrossJelly(toy)[0].y });
    await fingers.slide([200, 0]);
    expect(viewOf(toy)).to.deep.equal(view);
  });

  it('blows the candles out at once from a finger on the flames, and still scrolls afterwards', async () => {
    await start({ ...CAKE, tool: 'blow' });
    await fingers.down(toy.project([0, toy.getPieces()[0].max[1] + 0.85, 0]));
    await toy.advance(1.3);
    await fingers.lift();
    expect(namesOf(heard).at(-1)).to.equal('wish');
    await expectSwipeScrolls();
  });

  it('blows from a finger that is held still on the table', async () => {
    await start({ ...CAKE, tool: 'blow' });
    await fingers.down(onTable(toy));
    keepStill();
    await toy.advance(1.3);
    expect(toy.getState().candlesLit).to.equal(0);
  });

  for (const tool of ['hand', 'knife', 'torch', 'blow']) {
    it(`scrolls the page past the cake with the ${tool}`, async () => {
      await start({ ...CAKE, tool });
      await expectSwipeScrolls();
      await toy.advance(1.2);
      expect([toy.getState().candlesLit, toast(toy)]).to.deep.equal([5, null]);
    });
  }
});
