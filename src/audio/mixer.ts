import type { Drone, Effect, Speaker } from './sound.ts';
import { Voice } from './voice.ts';

/** The most effects and drones that one toy plays at once. */
export const MAX_VOICES = 12;
/** The soft clipper's curve spans inputs up to `HEADROOM`, and its output never exceeds `CEILING`. */
const HEADROOM = 4;
const CEILING = 0.92;
const CURVE_POINTS = 2049;
/** A drone is retuned only when its level changes by at least this much. */
const LEVEL_STEP = 0.01;

const limiters = new WeakMap<BaseAudioContext, AudioNode>();

/** Makes a compressor, then a soft clipper for the peaks that are too quick for it. It gives the input. */
function createLimiter(destination: AudioNode): AudioNode {
  const { context } = destination;
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 6,
    ratio: 12,
    attack: 0.002,
    release: 0.15,
  });
  const curve = new Float32Array(CURVE_POINTS).map(
    (_, index) => CEILING * Math.tanh(HEADROOM * ((2 * index) / (CURVE_POINTS - 1) - 1)),
  );
  limiter
    .connect(new GainNode(context, { gain: 1 / HEADROOM }))
    .connect(new WaveShaperNode(context, { curve }))
    .connect(destination);
  return limiter;
}

/** The limiter that all the mixers of a context share. */
function limiterOf(context: BaseAudioContext): AudioNode {
  const limiter = limiters.get(context) ?? createLimiter(context.destination);
  limiters.set(context, limiter);
  return limiter;
}

/** Plays one toy's sounds. At the voice limit, the effect nearest its end fades out to make room. */
export class Mixer implements Speaker {
  private effects: Voice[] = [];
  private readonly drones = new Map<Drone, { readonly voice: Voice; level: number }>();
  private readonly output: AudioNode;

  constructor(private readonly context: BaseAudioContext) {
    this.output = new GainNode(context);
    this.output.connect(limiterOf(context));
  }

  get voiceCount(): number {
    return this.effects.filter(({ endsAt }) => endsAt > this.context.currentTime).length + this.drones.size;
  }

  play(effect: Effect, strength: number, pitch: number, pan: number): void {
    this.effects = this.effects
      .filter(({ endsAt }) => endsAt > this.context.currentTime)
      .toSorted((a, b) => b.endsAt - a.endsAt);
    if (this.voiceCount >= MAX_VOICES) this.effects.pop()?.fadeOut();
    const voice = new Voice(this.context, this.output, strength, pan);
    voice.playEffect(effect, pitch);
    this.effects.push(voice);
  }

  sustain(drone: Drone, level: number | null): void {
    let playing = this.drones.get(drone);
    if (level === null) {
      playing?.voice.fadeOut();
      return void this.drones.delete(drone);
    }
    if (!playing)
      this.drones.set(drone, (playing = { voice: new Voice(this.context, this.output, 0, 0), level: Infinity }));
    if (Math.abs(level - playing.level) >= LEVEL_STEP) playing.voice.holdDrone(drone, (playing.level = level));
  }

  /** Also sends this toy's sounds, and no other's, to a destination until the signal aborts. */
  copyTo(destination: AudioNode, signal: AbortSignal): void {
    const limiter = createLimiter(destination);
    // A graph with nothing playing may deliver no samples, and an encoder would wait for them.
    const silence = new ConstantSourceNode(this.context, { offset: 0 });
    silence.connect(limiter);
    silence.start();
    this.output.connect(limiter);
    signal.addEventListener('abort', (): void => {
      silence.stop();
      this.output.disconnect(limiter);
    });
  }

  silence(): void {
    for (const voice of this.effects.splice(0)) voice.fadeOut();
    for (const drone of this.drones.keys()) this.sustain(drone, null);
  }
}
