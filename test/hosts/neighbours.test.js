// The page's own scripts and links, round an element.
import { expect } from 'chai';
import Swiper from 'swiper';
import swiperStyles from 'swiper/css?inline';
import { Keyboard, Mousewheel } from 'swiper/modules';
import { control, find, mountLanded, namesOf, onJelly, onTable, part, place, record } from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { Fingers, keyboard, middleOf, mouse, shifted, useTouchScreen } from '../support/input.js';
import { afterTest, holdLongTimers } from '../support/stubs.js';
import { frames, until } from '../support/waiting.js';

const DEVICE_EVENTS = 'pointerdown pointermove pointerup pointercancel touchstart touchmove touchend touchcancel';
const PRESS_EVENTS = `${DEVICE_EVENTS} mousedown mouseup click dblclick`.split(' ');

const markup = (innerHTML) => place(Object.assign(document.createElement('div'), { innerHTML }));

/** A growing list of the types of event that bubble to a node. A mouse that only hovers is left out. */
function overhear(node, types = PRESS_EVENTS) {
  const heard = [];
  const note = ({ type, buttons }) => (type !== 'pointermove' || buttons > 0) && heard.push(type);
  for (const type of types) node.addEventListener(type, note);
  return heard;
}

async function inSwiper(attributes, options) {
  const slides = '<div class="swiper-slide"></div>'.repeat(2);
  const page = markup(
    `<style>${swiperStyles}</style>
    <div class="swiper" style="width: 790px; height: 595px; margin: 0"><div class="swiper-wrapper">${slides}</div></div>`,
  );
  const swiper = new Swiper(page.querySelector('.swiper'), {
    modules: [Keyboard, Mousewheel],
    keyboard: true,
    mousewheel: true,
    speed: 0,
    ...options,
  });
  afterTest(() => swiper.destroy());
  const moves = [];
  swiper.on('setTranslate', (_, offset) => offset !== 0 && moves.push(offset));
  return { toy: await mountLanded(attributes, swiper.slides[0]), page, moves };
}

async function swipe(element, from, move) {
  const finger = new Fingers(element);
  await finger.down(from);
  await finger.slide(move);
  await finger.lift();
}

async function drag(element, from, [right, down]) {
  await mouse.down(element, from);
  for (const share of [0.2, 0.6, 1]) await mouse.move(element, shifted(from, right * share, down * share));
  await mouse.up();
}

describe('in a Swiper', () => {
  before(() => skipDrawing());
  beforeEach(() => void holdLongTimers(300));

  for (const [name, pull] of Object.entries({ 'the mouse': drag, 'a finger': swipe })) {
    it(`${name} moves only the jelly, a slider or the HOLD button, and slides from beside the toy`, async () => {
      if (pull === swipe) await useTouchScreen();
      const { toy, page, moves } = await inSwiper();
      const [heard, overheard] = [record(toy, 'grab', 'release'), overhear(page)];
      await pull(toy, onJelly(toy), [-150, 0]);
      expect(namesOf(heard)).to.deep.equal(['grab', 'release']);

      Object.assign(toy, { controls: 'full', style: 'width: 700px; height: 580px' });
      await frames(3);
      control(toy, 'Controls').click();
      await frames();
      const slider = find(toy, '#firmness');
      await pull(slider, middleOf(slider), [-80, 0]);
      expect(toy.firmness).to.be.below(0.3);

      const slide = toy.parentNode;
      toy.remove();
      const hold = part(await mountLanded({ tag: 'jelly-press', controls: 'minimal' }, slide), 'hold');
      await pull(hold, middleOf(hold), [-100, 0]);
      expect([moves, overheard]).to.deep.equal([[], []]);

      await pull(page, { x: 600, y: 500 }, [-150, 0]);
      expect(moves).not.to.be.empty;
    });
  }

  for (const tool of ['hand', 'knife']) {
    it(`a sideways swipe on the table is the ${tool}’s, and the page is told that its touch is over`, async () => {
      await useTouchScreen();
      const { toy, page, moves } = await inSwiper({ tool });
      const overheard = overhear(page);
      await swipe(toy, shifted(onTable(toy), 370, 0), [-150, 0]);
      expect([moves, overheard]).to.deep.equal([[], ['pointerdown', 'touchstart', 'pointercancel', 'touchcancel']]);
      await swipe(page, { x: 600, y: 500 }, [-150, 0]);
      expect(moves).not.to.be.empty;
    });
  }

  it('a vertical swipe on the table slides a vertical one', async () => {
    await useTouchScreen();
    const { toy, moves } = await inSwiper({ tool: 'knife' }, { direction: 'vertical' });
    const heard = record(toy, 'cut', 'cut-rejected');
    await swipe(toy, onTable(toy), [0, -150]);
    expect(Math.min(...moves)).to.be.below(-80);
    expect(heard).to.be.empty;
  });

  it('a drag that starts beside the toy goes on over it', async () => {
    const { toy, page, moves } = await inSwiper();
    await mouse.click(toy, onTable(toy));
    await drag(page, { x: 420, y: 100 }, [-300, 0]);
    expect(Math.min(...moves)).to.be.below(-200);
  });

  it('the arrows and a zooming wheel are the toy’s, and a plain wheel slides it', async () => {
    const { toy, moves } = await inSwiper();
    await mouse.click(toy, onTable(toy));
    await keyboard.press('ArrowRight');
    await keyboard.down('Control');
    await mouse.wheel(200);
    await keyboard.up('Control');
    expect(moves).to.be.empty;
    await mouse.wheel(200);
    await until(() => moves.length > 0);
  });
});

describe('in a link that is also a card', () => {
  let link, overheard;

  before(() => skipDrawing());
  beforeEach(() => {
    link = markup('<a href="#followed" style="display: block"></a>').firstChild;
    overheard = overhear(link, ['click', 'auxclick', 'dblclick', 'dragstart']);
    afterTest(() => history.replaceState(null, '', location.href.split('#')[0]));
  });

  const expectUnfollowed = () => expect([location.hash, overheard]).to.deep.equal(['', []]);

  it('the stage follows nothing, by a pull, a click or a tap, and its events still bubble', async () => {
    const study = await mountLanded({}, link);
    const [heard, onTag] = [record(document, 'grab', 'release'), overhear(study, ['click'])];
    await drag(study, onJelly(study), [60, -40]);
    await mouse.click(study, onTable(study), 2);
    await useTouchScreen();
    await swipe(study, onTable(study), [0, 0]);
    await frames();
    expectUnfollowed();
    expect(namesOf(heard)).to.deep.equal(['grab', 'release']);
    expect(onTag, 'clicks heard on the tag itself').not.to.be.empty;
  });

  it('every kind of control works, and follows nothing', async () => {
    const study = await mountLanded({ controls: 'full', text: 'I', style: 'width: 700px' }, link);
    const heard = record(document, 'change');
    await mouse.click(control(study, 'Knife'));
    await keyboard.press('Shift+Tab', 'Enter');
    await mouse.click(control(study, 'Show mesh'));
    await mouse.click(control(study, 'Show mesh').firstElementChild);
    await mouse.click(find(study, '[for="firmness"]'));
    await drag(find(study, '#firmness'), middleOf(find(study, '#firmness')), [-150, 0]);
    await mouse.click(find(study, '#words'));
    await mouse.click(part(study, 'panel'), { x: 4, y: 4 });
    expect(heard.map(([, { name }]) => name).join(' ')).to.match(/^tool tool show-mesh show-mesh( firmness)+$/);

    // A headless browser dismisses the file picker as soon as it opens.
    let wasOpened = false;
    find(study, '[type="file"]').addEventListener('cancel', () => (wasOpened = true));
    await mouse.click(find(study, '.upload'));
    await until(() => wasOpened);
    await mouse.click(find(study, 'summary'));
    expect(part(study, 'notes').open).to.be.true;
    expectUnfollowed();
  });

  it('the author’s slotted words follow nothing, and their slotted link is followed', async () => {
    const study = await mountLanded({ controls: 'full', style: 'width: 700px' }, link);
    study.innerHTML = '<div slot="heading">Hello</div><div slot="caption"><a href="#own">Ours</a></div>';
    await mouse.click(study.firstChild);
    expectUnfollowed();
    await mouse.click(study.querySelector('a'));
    expect(location.hash).to.equal('#own');
  });
});
