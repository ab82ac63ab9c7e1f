import { expect } from 'chai';
import { find, mount, onJelly, onTable, record } from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { Fingers, keyboard, middleOf, mouse, useTouchScreen } from '../support/input.js';
import { shown } from '../support/interface.js';
import { afterTest, replace, spy } from '../support/stubs.js';
import { frames, until } from '../support/waiting.js';

const pageRecord = () => window[Symbol.for('jelly-elements')];
const showsOn = (toy) => find(toy, '.sound').ariaPressed === 'true';

async function mountSilent(attributes) {
  const toy = await mount({ tag: 'jelly-press', controls: 'minimal', ...attributes });
  replace(pageRecord(), 'audio', undefined);
  return toy;
}

/** Makes audio start only after a click, as on iOS. A touch on the HOLD button stands for a long hold, which is none. */
function unlockOnlyByClick() {
  let hasClicked = false;
  const listening = new AbortController();
  const onClick = (event) => (hasClicked = !event.composedPath()[0].closest('.hold'));
  document.addEventListener('click', onClick, { capture: true, signal: listening.signal });
  afterTest(() => listening.abort());
  replace(
    window,
    'AudioContext',
    class extends AudioContext {
      #isAllowed = false;
      get state() {
        return this.#isAllowed ? 'running' : 'suspended';
      }
      async resume() {
        if (!hasClicked) return;
        await Promise.resolve();
        this.#isAllowed = true;
        this.dispatchEvent(new Event('statechange'));
      }
    },
  );
}

const CLICKS = {
  mouse: (button) => mouse.click(button),
  key: (button) => (button.focus(), keyboard.press('Space')),
};

describe('the Sound button', () => {
  before(() => skipDrawing());

  for (const tag of ['jelly-study', 'jelly-press', 'jelly-cake']) {
    for (const [name, click] of Object.entries(CLICKS)) {
      it(`of ${tag} shows off until audio runs, and by ${name} starts it, mutes and unmutes`, async () => {
        const toy = await mountSilent({ tag, ...(tag === 'jelly-study' && { sound: '' }) });
        const heard = record(toy, 'change');
        expect([showsOn(toy), pageRecord().audio]).to.deep.equal([false, undefined]);
        for (const isOn of [true, false, true]) {
          await click(find(toy, '.sound'));
          await until(() => showsOn(toy) === isOn);
          expect(toy.muted).to.equal(!isOn);
        }
        expect(heard.map(([, { value }]) => value)).to.deep.equal([true, false]);
      });
    }
  }

  it('is on a study, in every layout and with the M key, only while it has `sound`', async () => {
    const study = await mountSilent({ tag: 'jelly-study' });
    await mouse.click(study, onTable(study));
    await keyboard.press('m');
    expect([find(study, '.sound'), study.muted, pageRecord().audio]).to.deep.equal([null, false, undefined]);
    study.sound = true;
    await keyboard.press('m');
    expect(study.hasAttribute('muted')).to.be.true;
    for (const layout of [{ controls: 'minimal' }, { controls: 'full' }, { ui: 'sound' }]) {
      await Object.assign(study, layout).updateComplete;
      expect(shown(study, '.sound')).to.have.length(1);
    }
  });

  it('stays off after a hold that the browser does not count, and a tap on it then starts the sound', async () => {
    await useTouchScreen();
    unlockOnlyByClick();
    const press = await mountSilent();
    const [hold, sound] = [find(press, '.hold'), find(press, '.sound')];
    const finger = new Fingers(hold);
    await finger.down(middleOf(hold));
    await finger.lift();
    await frames();
    expect(showsOn(press)).to.be.false;
    const tap = new Fingers(sound);
    await tap.down(middleOf(sound));
    await tap.lift();
    await until(() => showsOn(press));
    expect(press.muted).to.be.false;
  });

  it('lets the grab that starts the audio be heard', async () => {
    const study = await mountSilent({ tag: 'jelly-study', sound: '' });
    await study.advance(4);
    // The clock stands still, so that a busy machine is not too late for the sound.
    const now = performance.now();
    replace(performance, 'now', () => now);
    const starts = spy(AudioScheduledSourceNode.prototype, 'start');
    await mouse.click(study, onJelly(study));
    await until(() => starts.length > 0);
  });

  it('follows audio that the system interrupts', async () => {
    const press = await mountSilent();
    await mouse.click(press, onTable(press));
    await until(() => showsOn(press));
    await pageRecord().audio.suspend();
    await until(() => !showsOn(press));
  });

  it('works without navigator.userActivation, and not for a script’s click', async () => {
    replace(navigator, 'userActivation', undefined);
    const press = await mountSilent();
    find(press, '.hold').click();
    expect(pageRecord().audio).to.be.undefined;
    await mouse.click(press, onTable(press));
    await until(() => showsOn(press));
  });
});
