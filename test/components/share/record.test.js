import { expect } from 'chai';
import { fileNameFor } from '../../../components/share/file-name.ts';
import { create, mount, part } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { replace } from '../../support/stubs.js';

const refusalOf = (promise) => promise.then(() => expect.fail('It gave a clip.'), String);

describe('record()', () => {
  before(() => skipDrawing());

  it('names a bad argument', async () => {
    const refusals = [{ seconds: 0.5 }, { seconds: 5000 }, { seconds: '5' }, { seconds: NaN }, 5].map((options) =>
      refusalOf(create().record(options)),
    );
    expect(await Promise.all(refusals)).to.deep.equal([
      'RangeError: record(): seconds must be from 1 to 30, but it is 0.5.',
      'RangeError: record(): seconds must be from 1 to 30, but it is 5000.',
      'TypeError: record(): seconds must be a finite number, but it is the text "5".',
      'TypeError: record(): seconds must be a finite number, but it is NaN.',
      'TypeError: record(): it takes an object, such as { seconds: 5 }, but was given a number.',
    ]);
  });

  it('says that an element is off the page, or hidden', async () => {
    expect(await refusalOf(create().record())).to.match(/^InvalidStateError.*not on the page/);
    const study = await mount({ ui: 'reset' });
    expect(part(study, 'share')).to.equal(null);
    study.hidden = true;
    expect(await refusalOf(study.record())).to.match(/^InvalidStateError.*hidden/);
  });

  it('gives the reason, and no button shows, where the browser cannot record', async () => {
    replace(window, 'MediaRecorder', undefined);
    const study = await mount({ ui: 'share' });
    expect(await refusalOf(study.record())).to.match(/^NotSupportedError.*cannot record/);
    expect([part(study, 'share'), part(study, 'toolbar')]).to.deep.equal([null, null]);
  });

  it('gives the reason, and no button shows, where the element is unavailable', async () => {
    replace(navigator, 'gpu', undefined);
    replace(window[Symbol.for('jelly-elements')], 'device', undefined);
    const study = await mount({ ui: 'share', renderer: 'webgpu' });
    expect(await refusalOf(study.record())).to.match(/^InvalidStateError.*does not offer WebGPU/);
    expect([part(study, 'share'), part(study, 'toolbar').checkVisibility()]).to.deep.equal([null, false]);
  });
});

describe('the name of a clip', () => {
  for (const [heading, name] of [
    ['Happy birthday, Zoe\u0308! 🎂', 'happy-birthday-zoë.mp4'],
    ['  Sam’s\n40th ', 'sams-40th.mp4'],
    ['../<b>お誕生日おめでとう</b>', 'b-お誕生日おめでとう-b.mp4'],
    ['🎂❤️', 'jelly.mp4'],
    [`${'a'.repeat(47)} long`, `${'a'.repeat(47)}.mp4`],
  ])
    it(`is ${name}`, () => expect(fileNameFor(heading, 'video/mp4')).to.equal(name));
});
