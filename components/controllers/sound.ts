import type { ReactiveController, ReactiveElement } from 'lit';
import { Mixer } from '../../src/audio/mixer.ts';
import type { Drone, Effect, Speaker } from '../../src/audio/sound.ts';
import { page } from '../page/page.ts';

/** The events that can unlock audio. A touch only counts as a user gesture when it lifts. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'];

/** A browser that refuses to start audio never says so, and a clip waits for it no longer than this. */
const START_MILLISECONDS = 500;

/** The gesture that starts the audio makes a sound too, which is played if the audio runs within this time. */
const LATE_MILLISECONDS = 250;

const speakers = new WeakMap<ReactiveElement, SoundController>();

/** An element's sound, if it has any. */
export const speakerOf = (host: ReactiveElement): SoundController | undefined => speakers.get(host);

const hasBeenActive = (): boolean | undefined =>
  (navigator.userActivation as UserActivation | undefined)?.hasBeenActive;

/** Whether an event leads up to a click on the Sound button. */
const precedesSoundClick = (event: Event): boolean =>
  event.type !== 'click' &&
  (event.target as Element).closest('button.sound') !== null &&
  [undefined, ' ', 'Enter'].includes((event as KeyboardEvent).key);

/**
 * Plays an element's sounds. The page's one audio context is made on the user's first gesture. Until then, or if the
 * browser refuses it, nothing is heard.
 */
export class SoundController implements ReactiveController, Speaker {
  private mixer: Mixer | null = null;
  /** The latest sound that could not be played, and when it was asked for. */
  private missed: { sound: Parameters<Speaker['play']>; time: number } | null = null;

  /** `isPlaying` and `isMuted` are checked again after each of the host's updates. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly toy: { readonly isPlaying: boolean },
    private readonly isMuted: () => boolean,
  ) {
    host.addController(this);
    speakers.set(host, this);
  }

  /** Whether sound can really be heard. iOS does not start audio for a drag or a long hold, so it may stay off. */
  get isOn(): boolean {
    return this.mixer !== null && page().audio?.state === 'running' && !this.isMuted();
  }

  hostConnected(): void {
    if (this.mixer) page().audio?.addEventListener('statechange', this.onStateChange);
    for (const type of GESTURES) this.host.renderRoot.addEventListener(type, this.unlock);
  }

  hostDisconnected(): void {
    for (const type of GESTURES) this.host.renderRoot.removeEventListener(type, this.unlock);
    page().audio?.removeEventListener('statechange', this.onStateChange);
    this.mixer?.silence();
  }

  hostUpdated(): void {
    if (!this.audibleMixer()) this.mixer?.silence();
  }

  play(effect: Effect, strength: number, pitch: number, pan: number): void {
    this.audibleMixer()?.play(effect, strength, pitch, pan);
    if (!this.isOn && !this.isMuted()) this.missed = { sound: [effect, strength, pitch, pan], time: performance.now() };
  }

  sustain(drone: Drone, level: number | null): void {
    (level === null ? this.mixer : this.audibleMixer())?.sustain(drone, level);
  }

  /**
   * Gives a track of the toy's sound, which plays until the signal aborts. There is none if nothing can be heard, since
   * the track of a suspended context would stall an encoder.
   */
  async tracks(signal: AbortSignal): Promise<MediaStreamTrack[]> {
    if (!this.isOn && !this.isMuted() && (hasBeenActive() ?? this.mixer))
      await Promise.race([this.start(), new Promise((resolve) => setTimeout(resolve, START_MILLISECONDS))]);
    const { audio } = page();
    if (!this.isOn || !audio) return [];
    const destination = new MediaStreamAudioDestinationNode(audio);
    this.mixer?.copyTo(destination, signal);
    return destination.stream.getTracks();
  }

  /** A suspended context would save sounds up, and play them all when it resumes. */
  private audibleMixer(): Mixer | null {
    return this.isOn && this.toy.isPlaying ? this.mixer : null;
  }

  private readonly onStateChange = (): void => this.host.requestUpdate();

  /** The Sound button acts on what it shows, so it must not be switched on between the press and the click. */
  private readonly unlock = (event: Event): void => {
    const isByUser = hasBeenActive() ?? event.isTrusted;
    if (!this.isOn && !this.isMuted() && isByUser && !precedesSoundClick(event)) void this.start();
  };

  private async start(): Promise<void> {
    if (!this.host.isConnected) return;
    try {
      const context = (page().audio ??= new AudioContext());
      this.mixer ??= new Mixer(context);
      context.addEventListener('statechange', this.onStateChange);
      this.host.requestUpdate();
      if (context.state !== 'running') await context.resume();
      const { missed } = this;
      this.missed = null;
      if (missed && performance.now() - missed.time < LATE_MILLISECONDS) this.audibleMixer()?.play(...missed.sound);
    } catch {
      // The toy plays on without sound.
    }
  }
}
