import { seededRandom, spread } from '../math/random.ts';
import { mix, mixLog } from '../math/scalar.ts';
import type { Drone, Effect, Layer } from './sound.ts';

/** The time constants of a voice that is cut short, and of a drone that starts or changes, in seconds. */
const FADE = 0.012;
const GLIDE = 0.05;
/** A decay counts as silent after this many time constants. */
const TAIL = 8;
const NOISE_SECONDS = 2;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    const random = seededRandom(1);
    noises.set(context, (noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate)));
    noise.copyToChannel(
      new Float32Array(noise.length).map(() => spread(random, 1)),
      0,
    );
  }
  return noise;
}

/** The Web Audio nodes of one playing sound. They disconnect from the output when it ends. */
export class Voice {
  /** When the voice falls silent, in seconds on the context's clock. */
  endsAt = Infinity;
  private readonly volume: GainNode;
  private readonly panner: StereoPannerNode;
  private readonly sources: AudioScheduledSourceNode[] = [];
  private readonly pitches: AudioParam[] = [];

  constructor(
    private readonly context: BaseAudioContext,
    output: AudioNode,
    gain: number,
    pan: number,
  ) {
    this.volume = new GainNode(context, { gain });
    this.panner = new StereoPannerNode(context, { pan });
    this.volume.connect(this.panner).connect(output);
  }

  playEffect(effect: Effect, pitch: number): void {
    const now = this.context.currentTime;
    let end = now;
    for (const [index, layer] of effect.entries()) {
      const start = now + (layer.delay ?? 0),
        peak = start + layer.attack;
      const envelope = this.add(layer, 0);
      envelope
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(layer.gain, peak)
        .setTargetAtTime(0, peak, layer.decay / 4);
      this.pitches[index]
        .setValueAtTime(layer.pitch[0] * pitch, start)
        .exponentialRampToValueAtTime(layer.pitch[1] * pitch, peak + layer.decay);
      end = Math.max(end, peak + (TAIL * layer.decay) / 4);
    }
    this.stopAt(end);
  }

  holdDrone({ layers, softest }: Drone, level: number): void {
    const now = this.context.currentTime;
    if (this.sources.length === 0) for (const layer of layers) this.add(layer, layer.gain);
    this.volume.gain.setTargetAtTime(mix(softest, 1, level), now, GLIDE);
    for (const [index, { pitch }] of layers.entries())
      this.pitches[index].setTargetAtTime(mixLog(...pitch, level), now, GLIDE);
  }

  fadeOut(): void {
    const now = this.context.currentTime;
    this.volume.gain.setTargetAtTime(0, now, FADE);
    this.stopAt(Math.min(this.endsAt, now + TAIL * FADE));
  }

  /** Starts a layer, and returns its gain parameter. */
  private add({ source, pitch: [frequency], resonance = 1, cutoff, flutter }: Layer, gain: number): AudioParam {
    const { context } = this;
    let node: AudioNode;
    if (source === 'noise') {
      const band = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: resonance });
      node = this.start(new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true })).connect(band);
      this.pitches.push(band.frequency);
    } else {
      const oscillator = new OscillatorNode(context, { type: source, frequency });
      node = this.start(oscillator);
      this.pitches.push(oscillator.frequency);
    }
    if (cutoff) node = node.connect(new BiquadFilterNode(context, { frequency: cutoff }));
    if (flutter) {
      const tremolo = new GainNode(context, { gain: 1 - flutter[1] / 2 });
      this.start(new OscillatorNode(context, { frequency: flutter[0] }))
        .connect(new GainNode(context, { gain: flutter[1] / 2 }))
        .connect(tremolo.gain);
      node = node.connect(tremolo);
    }
    const loudness = new GainNode(context, { gain });
    node.connect(loudness).connect(this.volume);
    return loudness.gain;
  }

  private start(source: AudioScheduledSourceNode): AudioNode {
    if (this.sources.push(source) === 1) source.addEventListener('ended', () => this.panner.disconnect());
    source.start();
    return source;
  }

  private stopAt(time: number): void {
    this.endsAt = time;
    for (const source of this.sources) source.stop(time);
  }
}
