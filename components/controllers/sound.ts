import type { ReactiveController, ReactiveElement } from 'lit';
import { Mixer } from '../../src/audio/mixer.ts';
import type { Drone, Effect, Speaker } from '../../src/audio/sound.ts';
import { page } from '../page/page.ts';

/** The events that can unlock audio. A touch only counts as a user gesture when it lifts. */
const GESTURES = ['pointerdown', 'pointerup', 'keydown', 'click'];

/**
 * Plays an element's sounds. The page's one audio context is made on the user's first gesture. Until then, or if the
 * browser refuses it, nothing is heard.
 */
export class SoundController implements ReactiveController, Speaker {
  private mixer: Mixer | null = null;

  /** `isPlaying` and `isMuted` are checked again after each of the host's updates. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly toy: { readonly isPlaying: boolean },
    private readonly isMuted: () => boolean,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of GESTURES) this.host.renderRoot.addEventListener(type, this.unlock);
  }

  hostDisconnected(): void {
    for (const type of GESTURES) this.host.renderRoot.removeEventListener(type, this.unlock);
    this.mixer?.silence();
  }

  hostUpdated(): void {
    if (!this.audibleMixer()) this.mixer?.silence();
  }

  play(effect: Effect, strength: number, pitch: number, pan: number): void {
    this.audibleMixer()?.play(effect, strength, pitch, pan);
  }

  sustain(drone: Drone, level: number | null): void {
    (level === null ? this.mixer : this.audibleMixer())?.sustain(drone, level);
  }

  /** A suspended context would save sounds up, and play them all when it resumes. */
  private audibleMixer(): Mixer | null {
    return page().audio?.state === 'running' && !this.isMuted() && this.toy.isPlaying ? this.mixer : null;
  }

  private readonly unlock = (): void => {
    if (this.isMuted() || !navigator.userActivation.hasBeenActive) return;
    try {
      const context = (page().audio ??= new AudioContext());
      this.mixer ??= new Mixer(context);
      if (context.state !== 'running') context.resume().catch((): void => {});
    } catch {
      // The toy plays on without sound.
    }
  };
}
