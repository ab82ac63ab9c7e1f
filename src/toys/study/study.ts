import type { Vec3 } from 'wgpu-matrix';
import { type Random, seededRandom } from '../../math/random.ts';
import { smoothstep } from '../../math/scalar.ts';
import { Ray, type Rect, type Triple } from '../../math/space.ts';
import type { Piece } from '../../cutting/piece.ts';
import type { Stroke } from '../../cutting/stroke.ts';
import type { Speaker } from '../../audio/sound.ts';
import type { Scene } from '../../render/scene.ts';
import { paletteOf } from '../../specimens/specimen.ts';
import { Brush } from '../brush.ts';
import { JellyToy, type ToyParts } from '../jelly-toy.ts';
import { Cutter } from '../knife/cutter.ts';
import type { CutRejection } from '../knife/events.ts';
import { type Finger, Pokes } from '../pokes.ts';
import type { Measurements, Toy } from '../toy.ts';
import { Ballast } from './ballast.ts';
import type { StudyEvents } from './events.ts';
import type { CutPlan } from './cut-plan.ts';
import { placeForDrop } from './drop.ts';
import { Glide } from './glide.ts';
import { Home } from './home.ts';
import { layFlat } from './levelling.ts';
import { Moorings } from './moorings.ts';
import { nudge, shove } from './nudge.ts';
import { Opening } from './opening.ts';
import { PARTING_TIME } from './parting.ts';
import { PlaneDivider } from './plane-divider.ts';
import { dyesOf, materialFor, type StudySettings } from './settings.ts';
import { Suction } from './suction.ts';
import { Soundtrack } from './soundtrack.ts';

export interface NudgeOptions {
  /** The id of the one piece to nudge. */
  readonly piece?: number;
  readonly strength?: number;
  /** A world direction. Unset, the nudge is a hop with a random lean. */
  readonly direction?: Triple;
}

export interface StudyParts extends ToyParts<StudyEvents> {
  readonly speaker: Speaker;
  /** Gives the boxes of the text over the stage, which the hovering knife keeps clear of. */
  readonly captions?: () => readonly Rect[];
}

const FINGER: Finger = { radius: 0.5, push: 700, seconds: 0.07, speed: 1.1, fullMass: 1 };
/** Once the pieces are home, their cuts fade over this time, and then the jelly shivers at this speed. */
const HEALING = { seconds: 0.45, shiver: 0.9 } as const;

/** How loud a squelch is, from 0 to 1. */
const SQUELCHES = { grab: 0.7, poke: 0.45 } as const;

/** The material study: one jelly on a table, a hand and a knife. */
export class Study extends JellyToy<StudyParts> implements Toy {
  stroke: Stroke | null = null;
  readonly cutter: Cutter;
  private readonly divider: PlaneDivider;
  private readonly scene: Scene;
  private readonly home: Home;
  private readonly moorings: Moorings;
  private readonly pokes: Pokes;
  private readonly brush: Brush;
  private readonly soundtrack: Soundtrack;
  private readonly suction: Suction | null = null;
  private glide: Glide | null = null;
  private healingSeconds = 0;
  /** Whether anything has been done to the jelly or its view since it was last made whole. */
  private isDisturbed = false;
  private random: Random;

  constructor(
    parts: StudyParts,
    private settings: StudySettings,
  ) {
    const { specimen } = parts;
    super(parts, specimen.framing, materialFor(specimen, settings), settings);
    const opening = specimen.handling.wholeGripRadius ? new Opening(this.jelly.pieces) : null;
    if (opening) {
      const isHandled = (): boolean => Boolean(this.glide ?? this.cutter.cut) || opening.running;
      this.suction = new Suction(this.jelly.pieces, isHandled);
      this.world.constraints.push(this.suction, opening);
    }
    this.home = new Home(parts);
    this.moorings = new Moorings(this.world, this.home);
    if (parts.geometries.some(({ solid }) => solid.isFigure))
      this.world.constraints.push(new Ballast(this.jelly.pieces));
    this.pokes = new Pokes(this.world, { ...FINGER, radius: FINGER.radius * Math.sqrt(specimen.scale) });
    this.brush = new Brush(this.jelly, this.camera, this.pokes);
    this.divider = new PlaneDivider(this.jelly, this.camera, specimen, this.home.board, opening, (line) =>
      this.cutter.knife.orient(line),
    );
    this.cutter = new Cutter(this.jelly, this.camera, this.divider);
    this.cutter.knife.captions = parts.captions;
    this.soundtrack = new Soundtrack(parts.speaker, this.camera, this.world.bodies);
    this.random = seededRandom(settings.seed);
    const { pieces, bounds } = this.jelly;
    const { anatomy, scale, artwork } = specimen;
    this.scene = {
      camera: this.camera,
      pieces,
      upcoming: [],
      bounds,
      anatomy,
      scale,
      artwork,
      uniforms: this.cutter.knife.uniforms,
      palette: paletteOf(specimen, settings.variety, settings.colour),
      dyes: dyesOf(settings),
      props: [this.cutter.knife.prop],
      showMesh: settings.showMesh,
    };
    this.dropWhole();
  }

  get simulating(): boolean {
    const isBusy = this.cutter.cut !== null || this.pokes.moving || this.shiver.running || this.healingSeconds > 0;
    return !this.world.asleep || this.hand !== null || isBusy;
  }

  override get dueIn(): number {
    return Math.min(super.dueIn, this.restoreDueIn);
  }

  private get restoreDueIn(): number {
    const { restore } = this.settings;
    const isWaiting = this.isDisturbed && !this.glide && !this.downtime.isHeld && !this.hand && !this.cutter.cut;
    return isWaiting && typeof restore === 'number' ? restore - this.downtime.sinceTouch : Infinity;
  }

  get easing(): boolean {
    return this.camera.moving || this.cutter.knife.moving;
  }

  /** The volume of all the pieces as a share of the uncut jelly's, so that it counts what rounding has taken. */
  get volumeLeft(): number {
    const whole = this.parts.geometries.reduce((sum, { volume }) => sum + volume, 0);
    return this.jelly.pieces.reduce((sum, { geometry, body }) => sum + geometry.volume * body.volumeRatio(), 0) / whole;
  }

  get isWorkUrgent(): boolean {
    return this.cutter.cut?.isMeshing ?? false;
  }

  get claimsTable(): boolean {
    return this.settings.tool === 'knife';
  }

  configure(settings: StudySettings): void {
    const before = this.settings;
    this.settings = settings;
    this.applyCommon(settings);
    Object.assign(this.world.material, materialFor(this.parts.specimen, settings));
    this.scene.palette = paletteOf(this.parts.specimen, settings.variety, settings.colour);
    this.scene.dyes = dyesOf(settings);
    this.scene.showMesh = settings.showMesh;
    if (settings.firmness !== before.firmness) this.world.wakeAll();
    if (settings.seed !== before.seed) this.random = seededRandom(settings.seed);
    if (settings.tool !== before.tool) this.cancel();
  }

  reset(): void {
    this.cancel();
    this.clear();
    this.camera.recentre();
    this.dropWhole();
    this.parts.emit('reset', null);
  }

  nudge({ piece, strength = 1, direction }: NudgeOptions = {}): void {
    const speed = this.parts.specimen.handling.nudge * strength * (this.settings.reducedMotion ? 0.6 : 1);
    const nudged = this.jelly.pieces.filter(({ id }) => speed > 0 && (piece === undefined || id === piece));
    if (nudged.length > 0) this.disturb();
    for (const each of nudged) {
      const given = speed * this.moorings.giveOf(each);
      if (given === 0) continue;
      if (direction) shove(each.body, given, direction);
      else nudge(each.body, given, this.random);
    }
  }

  poke(x: number, y: number, strength: number = 1): void {
    const touch = this.jelly.touch(x, y, 0);
    if (!touch) return;
    this.disturb();
    this.pokes.add(touch.piece.body, touch.point, this.camera.ray(x, y, new Ray()).direction, strength);
    this.soundtrack.squelch(touch.piece.body, SQUELCHES.poke * strength);
  }

  /** Works out what a stroke would do, and changes nothing. */
  plan(stroke: Stroke): CutPlan | CutRejection {
    return this.cutter.isFull || this.glide ? 'busy' : this.divider.plan(stroke);
  }

  cut(stroke: Stroke): boolean {
    const reason = this.glide ? 'busy' : this.cutter.submit(stroke);
    this.disturb();
    if (reason) this.parts.emit('cut-rejected', { reason });
    else this.letGo();
    return reason === null;
  }

  step(): void {
    const wasSimulating = this.simulating;
    const swaps = this.cutter.step();
    if (swaps) for (const swap of swaps) this.moorings.replace(swap);
    if (this.cutter.cut?.hasJustPassed(PARTING_TIME)) this.moorings.dropSevered();
    if (this.cutter.cut) {
      this.soundtrack.followCut(this.cutter.cut, swaps);
      // The wait for `restore` starts when the knife has lifted.
      this.disturb();
    }
    const isRestored = this.stepRestoring();
    this.pokes.step();
    this.moorings.step(this.hand?.piece);
    this.suction?.follow(this.hand);
    if (!this.parts.specimen.stands && !this.glide) layFlat(this.jelly.pieces, this.stepSeconds);
    this.stepWorld();
    if (this.isIdling || this.glide) this.soundtrack.reset();
    else this.soundtrack.watchLandings();
    // Events come last, because a listener may give any command, a reset included.
    if (swaps) this.parts.emit('cut', this.cutter.eventFor(swaps));
    if (isRestored) this.parts.emit('reset', null);
    if (wasSimulating && !this.simulating) this.parts.emit('settle', null);
  }

  ease(seconds: number): void {
    // The view holds still under a gesture, or the jelly would slide away from the pointer.
    this.camera.ease(seconds, this.hand || this.stroke ? null : this.jelly.bounds, this.world.bodies);
    this.cutter.knife.ease(seconds, this.settings.tool === 'knife', this.cutter.cut !== null);
  }

  work(): boolean {
    // The JIT warm-up runs while the first stroke is drawn.
    return this.cutter.work(this.stroke !== null);
  }

  describe(between: number): Scene {
    this.jelly.pose(between);
    this.cutter.pose(between);
    this.scene.upcoming = this.cutter.upcoming;
    return this.scene;
  }

  press(x: number, y: number, tolerance: number): boolean {
    this.cancel();
    this.disturb();
    if (this.settings.tool === 'knife') {
      this.stroke = { x1: x, y1: y, x2: x, y2: y };
      this.move(x, y);
      return true;
    }
    const touch = this.jelly.touch(x, y, tolerance);
    if (!touch || this.cutter.cut?.involves(touch.piece)) return false;
    this.soundtrack.squelch(touch.piece.body, SQUELCHES.grab);
    const { grip, wholeGripRadius = grip.radius } = this.parts.specimen.handling;
    this.takeHold(touch, x, y, this.jelly.pieces.length > 1 ? grip : { ...grip, radius: wholeGripRadius });
    return true;
  }

  move(x: number, y: number): void {
    if (this.stroke) {
      this.stroke.x2 = x;
      this.stroke.y2 = y;
    }
    if (this.hand) this.hand.move(x, y);
    else if (this.settings.hoverPokes && !this.claimsTable) this.brush.move(x, y);
    this.cutter.knife.aim(x, y, this.stroke);
  }

  leave(): void {
    this.cutter.knife.forgetPointer();
  }

  release(): void {
    const { stroke } = this;
    this.cancel();
    if (stroke && this.isCutAttempt(stroke)) this.cut(stroke);
  }

  cancel(): void {
    this.stroke = null;
    this.cutter.knife.endStroke();
    this.letGo();
  }

  measure(): Measurements {
    return { ...this.jelly.weigh(this.parts.specimen), time: this.time };
  }

  protected override disturb(): void {
    super.disturb();
    this.isDisturbed = true;
  }

  /** Takes everything off the table. */
  private clear(): void {
    this.cutter.clear();
    this.glide?.end();
    this.moorings.clear();
    this.pokes.clear();
    this.shiver.stop();
    this.soundtrack.reset();
    this.jelly.clear();
    this.glide = this.scene.dissolve = null;
    this.random = seededRandom(this.settings.seed);
    this.steps = this.healingSeconds = 0;
    this.isDisturbed = false;
  }

  /** Runs `restore`: the pieces glide home, the whole jelly takes their place, and their picture fades. */
  private stepRestoring(): boolean {
    if (this.healingSeconds > 0) this.stepHealing();
    if (this.restoreDueIn <= 0) this.startGlide();
    this.glide?.step(this.hand !== null);
    if (!this.glide?.hasArrived || this.hand) return false;
    this.jelly.pose(1);
    const { pieces } = this.jelly;
    const cut = pieces.length > this.parts.geometries.length ? pieces.map((piece) => piece.freeze()) : null;
    this.clear();
    this.addWhole((piece) => piece.body.place(this.home.centreOf(piece.body.shape), this.home.rotation));
    this.scene.dissolve = cut && { pieces: cut, share: 1 };
    this.healingSeconds = cut ? HEALING.seconds : 0;
    return true;
  }

  private startGlide(): void {
    const { geometries, places } = this.parts;
    const middleOf = ({ part, geometry }: Piece): Vec3 => {
      const isUncut = geometries.includes(geometry);
      const whole = geometries.find(
        (_, index) => !places || (places[index].letter === part && places[index].base === null),
      );
      return this.home.centreOf(isUncut || !whole ? geometry.shape : whole.shape);
    };
    this.moorings.clear();
    this.suction?.letGo();
    this.glide = new Glide(this.world, this.home, this.jelly.pieces, middleOf);
    this.camera.glideBack();
  }

  private stepHealing(): void {
    const { dissolve } = this.scene;
    this.healingSeconds = Math.max(this.healingSeconds - this.stepSeconds, 0);
    if (dissolve) dissolve.share = smoothstep(0, HEALING.seconds, this.healingSeconds);
    if (this.healingSeconds > 0) return;
    this.scene.dissolve = null;
    if (!this.settings.reducedMotion) this.shiver.start(HEALING.shiver);
  }

  /** Adds the uncut parts, each where `place` puts it. */
  private addWhole(place: (piece: Piece) => void): void {
    const { specimen, geometries, places } = this.parts;
    for (const [index, geometry] of geometries.entries()) {
      const piece = this.jelly.add(geometry);
      piece.part = places?.[index].letter ?? 0;
      place(piece);
    }
    if (specimen.stands)
      this.moorings.moorAll(
        this.jelly.pieces,
        geometries.map((_, index) => places?.[index].base ?? null),
      );
    this.jelly.updateBounds();
  }

  private dropWhole(): void {
    this.addWhole(({ body }) => placeForDrop(body, this.parts.specimen, this.home, this.settings));
  }
}
