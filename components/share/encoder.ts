/** Best first. Phones' share sheets and chat apps want MP4, and all of them play H.264 with AAC. */
const TYPES = ['video/mp4;codecs=avc1,mp4a.40.2', 'video/mp4;codecs=avc1', 'video/mp4', 'video/webm'];
/** About 4.6 Mbit/s at 1280 × 720, so that ten seconds fit in an email. */
const BITS_PER_PIXEL_SECOND = 5;

const bestType = (): string | undefined =>
  typeof MediaRecorder === 'function' && 'captureStream' in HTMLCanvasElement.prototype
    ? TYPES.find((type) => MediaRecorder.isTypeSupported(type))
    : undefined;

export const canRecord = (): boolean => bestType() !== undefined;

/** Has the browser encode a canvas, and a sound track, from now until `stop`. */
export class Encoder {
  /** Resolves after `stop`, or rejects as soon as the browser gives up. */
  readonly video: Promise<Blob>;
  private readonly recorder: MediaRecorder;

  constructor(canvas: HTMLCanvasElement, sound: readonly MediaStreamTrack[]) {
    const mimeType = bestType() ?? '';
    const stream = new MediaStream([...canvas.captureStream().getTracks(), ...sound]);
    const videoBitsPerSecond = canvas.width * canvas.height * BITS_PER_PIXEL_SECOND;
    const recorder = (this.recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond }));
    recorder.start();
    this.video = new Promise((resolve, reject): void => {
      const chunks: Blob[] = [];
      recorder.addEventListener('dataavailable', ({ data }) => chunks.push(data));
      recorder.addEventListener('error', ({ error }) => reject(error));
      recorder.addEventListener('stop', (): void => {
        for (const track of stream.getTracks()) track.stop();
        // A share sheet refuses a type that names its codecs.
        const video = new Blob(chunks, { type: mimeType.split(';')[0] });
        if (video.size > 0) resolve(video);
        else reject(new DOMException('record(): the browser encoded no frames.', 'EncodingError'));
      });
    });
  }

  stop(): void {
    if (this.recorder.state !== 'inactive') this.recorder.stop();
  }
}
