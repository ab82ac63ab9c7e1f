import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import { control, find, mount, part, textOf, toast } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { keyboard, mouse } from '../../support/input.js';
import { holdLongTimers, logged, replace } from '../../support/stubs.js';
import { until } from '../../support/waiting.js';

const focused = (toy) => toy.shadowRoot.activeElement;

/** The clip's own timer is held, so only the second press can end it. */
async function recordBy(toy, press) {
  holdLongTimers(2000);
  const button = part(toy, 'share');
  const { offsetWidth } = button;
  await press(button);
  await until(() => button.ariaLabel === 'Stop recording');
  expect([toast(toy), button.offsetWidth]).to.deep.equal(['Recording. Play with it!', offsetWidth]);
  await press(button);
  await until(() => part(toy, 'clip'));
}

function watchDownloads() {
  const names = [];
  replace(HTMLAnchorElement.prototype, 'click', function () {
    names.push(this.download);
  });
  return names;
}

describe('the share part', () => {
  before(() => skipDrawing());

  for (const [tag, name] of [
    ['jelly-study', 'melon-jelly.mp4'],
    ['jelly-press', 'jelly-press.mp4'],
    ['jelly-cake', 'rainbow-jelly-cake.mp4'],
  ]) {
    it(`of ${tag} records, stops and saves by keyboard`, async () => {
      replace(navigator, 'canShare', undefined);
      const downloads = watchDownloads();
      const toy = await mount({ tag, ui: 'heading share', renderer: 'webgl2' });
      part(toy, 'share').focus();
      await recordBy(toy, () => keyboard.press('Space'));
      await until(() => focused(toy) === control(toy, 'Save'));
      expect([textOf(find(toy, '.spoken')), control(toy, 'Share')]).to.deep.equal(['Your clip is ready.', undefined]);
      for (const button of [part(toy, 'share'), ...part(toy, 'clip').querySelectorAll('button')])
        expect(Math.min(button.offsetWidth, button.offsetHeight)).to.be.at.least(44);
      await expectAccessible(toy);
      await keyboard.press('Enter', 'Escape');
      expect(downloads).to.deep.equal([name]);
      expect([part(toy, 'clip'), focused(toy) === part(toy, 'share')]).to.deep.equal([null, true]);
    });
  }

  it('keeps the clip if the sheet is closed, saves it if the sheet is refused, and is done once it is sent', async () => {
    const downloads = watchDownloads();
    const outcomes = ['AbortError', 'NotAllowedError', null];
    const sent = [];
    replace(navigator, 'canShare', () => true);
    replace(navigator, 'share', async ({ files: [{ name, type }] }) => {
      sent.push([name, type]);
      const outcome = outcomes.shift();
      if (outcome) throw new DOMException('', outcome);
    });
    const study = await mount({ ui: 'share', renderer: 'webgl2' });
    study.innerHTML = '<h2 slot="heading">For<br>Zoë</h2>';
    await recordBy(study, (button) => mouse.click(button));
    for (const expected of [
      [0, true],
      [1, true],
      [1, false],
    ]) {
      await mouse.click(control(study, 'Share'));
      expect([downloads.length, part(study, 'clip') !== null]).to.deep.equal(expected);
    }
    expect(sent.at(-1)).to.deep.equal(['for-zoë.mp4', 'video/mp4']);
  });

  it('says so when the browser fails to record', async () => {
    holdLongTimers(2000);
    const warnings = logged('warn');
    replace(MediaRecorder.prototype, 'start', () => {
      throw new DOMException('No encoder.', 'NotSupportedError');
    });
    const study = await mount({ ui: 'share', renderer: 'webgl2' });
    await mouse.click(part(study, 'share'));
    await until(() => toast(study) === 'The clip could not be recorded.');
    expect([part(study, 'share').ariaLabel, warnings.map(String)]).to.deep.equal([
      'Record a clip',
      ['NotSupportedError: No encoder.'],
    ]);
  });
});
