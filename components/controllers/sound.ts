import type { ReactiveController, ReactiveElement } from 'lit';
import { Mixer } from '../../src/audio/mixer.ts';
import type { Drone, Effect, Speaker } from '../../src/audio/sound.ts';
import { page } from '../page/page.ts';

/** A touch only counts as a gesture when it lifts. */
const GESTURES = ['pointerdown', 'pointerup', 'keydown', 'click'];

/**
 * An element's sounds. The page's one audio context is made on the first gesture, and until then, or if it is refused,
 * all is silent.
 */
export class SoundController implements ReactiveController, Speaker {
  private mixer: Mixer | null = null;

  /** `isAudible` is asked again after each of the host's updates. */
  constructor(
    private readonly host: ReactiveElement & { muted: boolean; demo?: boolean },
    private readonly isAudible: () => boolean,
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

  private get isSilenced(): boolean {
    return this.host.muted || this.host.demo === true;
  }

  /** A suspended context would save sounds up, and play them all when it resumes. */
  private audibleMixer(): Mixer | null {
    return page().audio?.state === 'running' && !this.isSilenced && this.isAudible() ? this.mixer : null;
  }

  private readonly unlock = (): void => {
    if (this.isSilenced || !navigator.userActivation.hasBeenActive) return;
    try {
      const context = (page().audio ??= new AudioContext());
      this.mixer ??= new Mixer(context);
      if (context.state !== 'running') context.resume().catch((): void => {});
    } catch {
      // The toy plays on without sound.
    }
  };
}
