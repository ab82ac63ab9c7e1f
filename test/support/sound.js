import { Mixer } from '../../src/audio/mixer.ts';

export const SAMPLE_RATE = 44_100;

/** The left channel of what a mixer plays. `cues` maps a time in seconds to what is done then. */
export async function renderSound(seconds, cues) {
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const mixer = new Mixer(context);
  for (const [time, act] of Object.entries(cues)) {
    void context.suspend(Number(time)).then(() => {
      act(mixer);
      return context.resume();
    });
  }
  return (await context.startRendering()).getChannelData(0);
}

export const peakOf = (samples, from = 0, to = Infinity) =>
  samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/**
 * A click is a jump that stands out from all the jumps around it: this gives the most that any does, beyond those too
 * faint to hear.
 */
export function worstClick(samples) {
  const jumps = samples.subarray(2).map((sample, at) => Math.abs(sample - 2 * samples[at + 1] + samples[at]));
  let worst = 0;
  for (const [at, jump] of jumps.entries()) {
    if (jump < 0.004) continue;
    let around = 0;
    for (let other = Math.max(0, at - 400); other < Math.min(jumps.length, at + 400); other++)
      if (Math.abs(other - at) > 3) around = Math.max(around, jumps[other]);
    worst = Math.max(worst, jump / around);
  }
  return worst;
}

export const SILENCE = { play() {}, sustain() {} };
