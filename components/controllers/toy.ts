import type { ReactiveElement } from 'lit';
import type { Backdrop } from '../../src/render/backdrop.ts';
import type { Toy, ToySettings } from '../../src/toys/toy.ts';
import type { Launcher, Stage } from '../base/launcher.ts';
import { Player, type PlayerHost } from '../base/player.ts';
import { type JellyState, NO_STATE } from '../base/state.ts';
import { orbitOf } from '../settings/camera-orbit.ts';
import type { BackdropController } from './backdrop.ts';
import { MediaController } from './media.ts';
import { ReadoutController } from './readouts.ts';
import type { SizeController } from './size.ts';
import type { VisibilityController } from './visibility.ts';

interface Host extends ReactiveElement, PlayerHost {
  readonly seed: number | null;
  readonly controls: string;
  readonly cameraOrbit: string;
  readonly idle: 'still' | 'wobble';
}

interface Dependencies<Played extends Toy> {
  readonly launcher: Launcher<Played>;
  readonly size: SizeController;
  readonly backdrop: BackdropController;
  readonly visibility: VisibilityController;
  /** Gives all of the toy's settings, the element's own included. */
  readonly settings: () => ToySettings;
  readonly keepsRealTime: () => boolean;
  /** Renders any pending update of the host at once. */
  readonly flush: () => void;
}

const anySeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** Drives the live toy: gives it settings and commands, runs its time and draws it. With no toy, it does nothing. */
export class ToyController<Played extends Toy> {
  private readonly player: Player;
  private readonly reducedMotion: MediaController;
  private randomSeed = anySeed();

  constructor(
    private readonly host: Host,
    private readonly deps: Dependencies<Played>,
  ) {
    const readouts = new ReadoutController(host);
    this.player = new Player(host, {
      stage: (): Stage<Played> | null => deps.launcher.stage,
      isVisible: (): boolean => deps.visibility.visible,
      backdrop: (): Backdrop => deps.backdrop.behindToy,
      drawn: (): void => readouts.frameDrawn(),
      failed: (error): void => deps.launcher.fail(error),
      keepsRealTime: deps.keepsRealTime,
    });
    this.reducedMotion = new MediaController(
      host,
      () => '(prefers-reduced-motion: reduce)',
      () => this.reconfigure(),
    );
  }

  /** The live toy, or null. Reading it has no side effects, so it is the one to use while rendering. */
  get live(): Played | null {
    return this.deps.launcher.stage?.toy ?? null;
  }

  /** Whether the toy is live, unpaused and in sight. The host updates whenever this changes. */
  get isPlaying(): boolean {
    return this.live !== null && !this.host.paused && this.deps.visibility.visible;
  }

  /** The settings that every toy takes. */
  get commonSettings(): ToySettings {
    const { seed, clock, cameraOrbit, idle } = this.host;
    return {
      seed: seed ?? (clock === 'manual' ? 1 : this.randomSeed),
      reducedMotion: this.reducedMotion.matches,
      paused: this.host.paused,
      orbit: orbitOf(cameraOrbit),
      isTransparent: this.deps.backdrop.behindToy.isTransparent,
      idles: idle === 'wobble',
    };
  }

  /** Gives the live toy after applying any pending layout, so that screen points mean what the caller expects. */
  current(): Played | null {
    if (!this.live) return null;
    this.deps.flush();
    this.deps.size.catchUp();
    return this.live;
  }

  /** Acts on the live toy, and then shows the result. It returns undefined if there is no toy. */
  command<Result>(act: (toy: Played) => Result): Result | undefined {
    const toy = this.current();
    if (!toy) return undefined;
    const result = act(toy);
    this.player.invalidate();
    this.host.requestUpdate();
    return result;
  }

  /** Passes the element's settings to the toy, and redraws. */
  configure(): void {
    this.live?.configure(this.deps.settings());
    this.player.invalidate();
  }

  /** Does the same for a change that came from no property, and so also updates the host. */
  reconfigure(): void {
    this.command((toy) => toy.configure(this.deps.settings()));
  }

  /** Picks new random numbers, which apply unless the `seed` or the manual clock fixes them. */
  reseed(): void {
    this.randomSeed = anySeed();
  }

  reset(): void {
    this.command((toy): void => {
      this.reseed();
      toy.configure(this.deps.settings());
      this.player.time.reset();
      toy.reset();
    });
  }

  async advance(seconds: number): Promise<void> {
    const toy = this.current();
    if (!toy) return;
    this.player.advance(toy, seconds);
    this.host.requestUpdate();
    await this.host.updateComplete;
  }

  measure(): JellyState {
    const { stage } = this.deps.launcher;
    if (!stage) return { ...NO_STATE };
    return { renderer: stage.display.kind, fps: this.player.governor.fps, ...stage.toy.measure() };
  }

  /** Draws a frame and captures it as a PNG. A GPU canvas holds its picture only until the task that drew it ends. */
  async capture(): Promise<Blob | null> {
    if (this.current()) this.player.drawStill();
    const canvas = this.deps.launcher.stage?.display.canvas;
    return canvas ? new Promise((resolve) => canvas.toBlob(resolve)) : null;
  }

  /** Brings a toy that has just been launched up to date with the element, and draws it. */
  drawFirstFrame(): void {
    this.deps.backdrop.read();
    this.live?.configure(this.deps.settings());
    this.deps.size.measure();
    this.fitView();
    this.player.drawStill();
  }

  /** Frames the jelly in the part of the stage that the controls leave free. */
  fitView(): void {
    const { stage, free } = this.deps.size;
    this.live?.camera.setView(stage, free);
    this.player.invalidate();
  }

  /** Asks for frames, since something may have started to move. */
  wake(): void {
    this.player.wake();
  }

  /** Resolves after the next frame in which nothing moves. */
  whenStill(): Promise<void> {
    return this.player.whenStill();
  }

  /** Asks for a frame to be drawn even if nothing moves. */
  invalidate(): void {
    this.player.invalidate();
  }
}
