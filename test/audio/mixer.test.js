import { expect } from 'chai';
import * as jellySounds from '../../src/audio/jelly-sounds.ts';
import { MAX_VOICES } from '../../src/audio/mixer.ts';
import * as cakeSounds from '../../src/toys/cake/sound/sounds.ts';
import * as pressSounds from '../../src/toys/press/sounds.ts';
import * as studySounds from '../../src/toys/study/sounds.ts';
import { peakOf, renderSound, worstClick } from '../support/sound.js';

const SOUNDS = Object.entries({ ...jellySounds, ...pressSounds, ...cakeSounds, ...studySounds });
const isEffect = ([, sound]) => Array.isArray(sound);
const CLICK = 2.5;

describe('the mixer', () => {
  it('is judged by a check that hears a tone cut short', () => {
    const tone = new Float32Array(4000).map((_, at) => (at < 2010 ? 0.1 * Math.sin(at / 20) : 0));
    expect(worstClick(tone)).to.be.above(CLICK);
  });

  for (const [name, effect] of SOUNDS.filter(isEffect)) {
    it(`plays ${name} audibly, with no click, and then falls silent`, async () => {
      const samples = await renderSound(4, { 0.3: (mixer) => mixer.play(effect, 1, 1, 0) });
      expect(peakOf(samples)).to.be.within(0.05, 0.95);
      expect(worstClick(samples)).to.be.below(CLICK);
      expect(peakOf(samples, 3.9)).to.equal(0);
    });

    it(`plays twenty of ${name} at once without clipping`, async () => {
      let voices = 0;
      const crowd = (mixer) => {
        for (let each = 0; each < 20; each++) mixer.play(effect, 1, 1 + each / 50, -1);
        voices = mixer.voiceCount;
      };
      const samples = await renderSound(1.5, { 0.3: crowd });
      expect(voices).to.equal(MAX_VOICES);
      expect(peakOf(samples)).to.be.within(0.2, 0.95);
      expect(worstClick(samples)).to.be.below(CLICK);
    });
  }

  for (const [name, drone] of SOUNDS.filter((sound) => !isEffect(sound))) {
    it(`starts, swells and stops ${name} with no click`, async () => {
      // One that is meant to fade to nothing starts part of the way up.
      const samples = await renderSound(2, {
        0.3: (mixer) => mixer.sustain(drone, drone.softest < 0.5 ? 0.4 : 0),
        0.9: (mixer) => mixer.sustain(drone, 1),
        1.5: (mixer) => mixer.sustain(drone, null),
      });
      expect(peakOf(samples, 0.6, 0.9)).to.be.above(0.02);
      expect(peakOf(samples, 1.2, 1.5)).to.be.within(peakOf(samples, 0.6, 0.9), 0.95);
      expect(worstClick(samples)).to.be.below(CLICK);
      expect(peakOf(samples, 1.7)).to.equal(0);
    });
  }

  it('fades everything out when it is silenced', async () => {
    const noise = (mixer) => {
      mixer.sustain(pressSounds.MOTOR, 1);
      mixer.play(pressSounds.BURST, 1, 1, 0);
    };
    const samples = await renderSound(1, { 0.3: noise, 0.4: (mixer) => mixer.silence() });
    expect(worstClick(samples)).to.be.below(CLICK);
    expect(peakOf(samples, 0.55)).to.equal(0);
  });
});
