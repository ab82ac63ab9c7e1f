import { readPixels } from './pixels.js';
import { afterTest } from './stubs.js';
import { nextEvent } from './waiting.js';

/** Decodes a clip. `frameAt` gives the pixels at a share of its length, from 0 to 1. */
export async function decode(clip) {
  const video = Object.assign(document.createElement('video'), { src: URL.createObjectURL(clip) });
  afterTest(() => URL.revokeObjectURL(video.src));
  await nextEvent(video, 'loadeddata');
  const { duration, videoWidth: width, videoHeight: height } = video;
  async function frameAt(share) {
    video.currentTime = share * duration;
    await nextEvent(video, 'seeked');
    return readPixels(await createImageBitmap(video));
  }
  return { duration, width, height, frameAt };
}

/** The loudest sample of a clip, or null if it has no sound track. */
export async function peakOfClip(clip) {
  const context = new OfflineAudioContext(1, 1, 44_100);
  const sound = await context.decodeAudioData(await clip.arrayBuffer()).catch(() => null);
  return sound?.getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0) ?? null;
}
