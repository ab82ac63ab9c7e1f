import { quat } from 'wgpu-matrix';
import type { Triple } from '../../math/space.ts';
import type { Stroke } from '../../cutting/stroke.ts';
import type { Speaker } from '../../audio/sound.ts';
import type { Prop, Scene } from '../../render/scene.ts';
import { Brush } from '../brush.ts';
import { JellyToy, type ToyParts } from '../jelly-toy.ts';
import type { EventOf } from '../events.ts';
import { Cutter } from '../knife/cutter.ts';
import type { Swap } from '../knife/division.ts';
import type { CutRejection } from '../knife/events.ts';
import type { Measurements, Toy } from '../toy.ts';
import type { CakeEvents } from './events.ts';
import { Ambience } from './room/ambience.ts';
import type { Tool } from './catalogue.ts';
import { ExactDivider } from './cutting/exact-divider.ts';
import { Demo, DEMO_DROP, DEMO_STEPS, demoFade, demoStepAt } from './demo.ts';
import { CARRY, KEY, TUG } from './feel.ts';
import { HandTool, isCarried } from './hand/hand-tool.ts';
import { numeralsOf, ringOf } from './fire/candle-shapes.ts';
import { FireEffects } from './fire/fire-effects.ts';
import { type CakeSettings, celebrationFor, directed, materialFor } from './settings.ts';
import { SLICE } from './sound/sounds.ts';
import { Soundtrack } from './sound/soundtrack.ts';
import { Table } from './pieces/table.ts';

export interface CakeParts extends ToyParts<CakeEvents> {
  readonly speaker: Speaker;
}

export interface CakeMeasurements extends Measurements {
  candlesLit: number;
  drips: number;
  sprinkles: number;
  /** The highest temperature of any node, from 0 to 1. */
  peakTemp: number;
}

/** How fast the view turns in cinema mode, in pixels of drag per second. */
const CINEMA_SPEED = { plain: 30, gentle: 10 } as const;

/** The rainbow cake toy. It routes input to its four tools: the hand, the knife, the torch and the breath. */
export class Cake extends JellyToy<CakeParts> implements Toy {
  stroke: Stroke | null = null;
  /** How many gestures each tool has started. */
  readonly uses: Record<Tool, number> = { hand: 0, knife: 0, torch: 0, blow: 0 };
  readonly table: Table;
  readonly fire: FireEffects;
  readonly cutter: Cutter;
  private readonly divider: ExactDivider;
  private readonly handTool: HandTool;
  private readonly brush: Brush;
  private readonly ambience: Ambience;
  private readonly soundtrack: Soundtrack;
  private readonly scene: Scene;
  private readonly props: Prop[] = [];
  /**
   * Events are queued until the toy's state is consistent, because a listener may give any command, a reset included.
   */
  private readonly pendingEvents: EventOf<CakeEvents>[] = [];
  /** Whether the knife has a stroke to float over. */
  private isKnifeLaid = false;
  private demo: Demo | null = null;

  constructor(
    parts: CakeParts,
    private settings: CakeSettings,
  ) {
    const { specimen } = parts;
    super(parts, specimen.framing, materialFor(specimen, settings), directed(settings));
    const { camera, world, props, jelly } = this;
    this.table = new Table(jelly);
    this.divider = new ExactDivider(this.table, camera);
    this.cutter = new Cutter(jelly, camera, this.divider);
    this.soundtrack = new Soundtrack(parts.speaker, camera);
    this.handTool = new HandTool(this.table, camera, this.soundtrack, () => this.settings.firmness);
    this.brush = new Brush(jelly, camera, this.handTool.pokes);
    this.fire = new FireEffects(this.table, camera, this.soundtrack, parts.speaker, (...event) =>
      this.pendingEvents.push(event),
    );
    const { palette, uniforms } = (this.ambience = new Ambience(settings.palette, settings.lightsOff));
    const { pieces, bounds } = jelly;
    this.scene = {
      camera,
      pieces,
      upcoming: [],
      bounds,
      anatomy: specimen.anatomy,
      scale: specimen.scale,
      palette,
      props,
      showMesh: false,
      key: KEY,
      uniforms: { ...uniforms, ...this.cutter.knife.uniforms },
      sprites: this.fire.sprites,
    };
    world.constraints.push(this.table);
    this.startRound();
  }

  /** Whether a cut is under way, or a piece that one freed is still sliding out. */
  get isCutting(): boolean {
    return this.cutter.cut !== null || this.divider.slides.moving;
  }

  get simulating(): boolean {
    if (this.demo) return !this.isFrozen;
    return !this.world.asleep || this.hand !== null || this.isCutting || this.handTool.moving || this.fire.moving;
  }

  get easing(): boolean {
    return (
      !this.demo &&
      (this.camera.moving ||
        this.cutter.knife.moving ||
        this.ambience.moving ||
        this.handTool.taps.timing ||
        this.settings.cinema)
    );
  }

  get isWorkUrgent(): boolean {
    return this.cutter.cut?.isMeshing ?? false;
  }

  get claimsTable(): boolean {
    return this.settings.tool !== 'hand' && !this.demo;
  }

  private get isFrozen(): boolean {
    return this.demo !== null && this.settings.demoTime !== null;
  }

  configure(settings: CakeSettings): void {
    const before = this.settings;
    this.settings = settings;
    this.applyCommon(directed(settings));
    Object.assign(this.world.material, materialFor(this.parts.specimen, settings));
    this.ambience.fadeTo(settings.palette, settings.lightsOff);
    if (settings.firmness !== before.firmness) this.world.wakeAll();
    if (settings.tool !== before.tool) this.cancel();
    this.fire.celebrates = celebrationFor(settings);
    if (
      settings.age !== before.age ||
      (!settings.age && settings.candles !== before.candles) ||
      settings.demo !== before.demo ||
      (settings.demo && settings.demoTime !== before.demoTime)
    )
      this.reset();
    else if (settings.lit !== before.lit) this.setCandles(settings.lit);
  }

  reset(): void {
    const wereLit = this.fire.candles.lit;
    this.cancel();
    this.startRound();
    this.pendingEvents.push(['reset', null]);
    if (this.fire.candles.lit !== wereLit) this.fire.announceCandles();
    this.flushEvents();
  }

  poke(x: number, y: number, strength: number = 1): void {
    const touch = this.jelly.touch(x, y, 0);
    this.disturb();
    if (touch && !this.demo) this.handTool.poke(touch, x, y, strength);
  }

  tapTable(x: number, y: number): void {
    if (!this.demo && !this.claimsTable) this.handTool.knock(x, y);
  }

  drop(): void {
    if (!this.demo) this.handTool.lift();
  }

  cut(stroke: Stroke): boolean {
    return this.reportRejection(this.demo ? 'busy' : this.cutter.submit(stroke));
  }

  wedge(): boolean {
    return this.reportRejection(this.demo ? 'busy' : this.cutWedge(this.camera.yaw));
  }

  lightAll(): void {
    if (!this.demo) this.fire.candles.lightInTurn();
  }

  blow(strength: number): void {
    if (!this.demo) this.fire.blow(strength, 1.5);
  }

  /** Blows from the viewer's left until `cancel`. */
  holdBreath(): void {
    if (this.demo) return;
    this.cancel();
    this.fire.blow(Infinity, 1);
    this.uses.blow++;
  }

  step(): void {
    if (this.isFrozen) return;
    if (this.demo && this.steps >= DEMO_STEPS) this.startRound();
    this.simulate();
    this.flushEvents();
  }

  ease(seconds: number): void {
    const { camera, settings } = this;
    this.ambience.ease(this.demo ? Infinity : seconds);
    if (this.demo) return;
    this.handTool.taps.advance(seconds);
    const isAiming = this.hand !== null || this.stroke !== null || this.fire.torch.isHeld;
    if (settings.cinema && !isAiming)
      camera.orbit(-seconds * (settings.reducedMotion ? CINEMA_SPEED.gentle : CINEMA_SPEED.plain), 0);
    // The view holds still under a gesture, or the cake would slide away from the pointer.
    camera.ease(seconds, isAiming ? null : this.jelly.bounds);
    this.cutter.knife.ease(seconds, this.isKnifeLaid, this.cutter.cut !== null);
  }

  work(): boolean {
    return this.cutter.work(true);
  }

  describe(between: number): Scene {
    const { cutter, ambience, scene } = this;
    const blend = this.isFrozen ? 1 : between;
    this.jelly.pose(blend);
    cutter.pose(blend);
    this.fire.describe(ambience);
    ambience.uniforms.fade[0] = this.demo && !this.isFrozen ? demoFade(this.time) : 0;
    scene.upcoming = cutter.upcoming;
    return scene;
  }

  override isNearTarget(x: number, y: number, tolerance: number): boolean {
    const isNear = (point: Triple): boolean => {
      const onScreen = this.camera.project(point);
      return onScreen !== null && Math.hypot(onScreen.x - x, onScreen.y - y) <= tolerance;
    };
    return super.isNearTarget(x, y, tolerance) || this.fire.candles.all.some(({ flameMiddle }) => isNear(flameMiddle));
  }

  press(x: number, y: number, tolerance: number): boolean {
    const { fire } = this;
    const { tool } = this.settings;
    this.cancel();
    if (this.demo) return true;
    if (tool === 'knife') this.stroke = { x1: x, y1: y, x2: x, y2: y };
    if (tool === 'torch') fire.torch.isHeld = true;
    if (tool === 'blow') fire.holdBreath(x, y);
    if (tool === 'hand') {
      const touch = this.jelly.touch(x, y, tolerance);
      if (!touch) return false;
      this.handTool.press(touch, x, y);
      this.takeHold(touch, x, y, isCarried(touch) ? CARRY : TUG);
    } else this.move(x, y);
    this.uses[tool]++;
    return true;
  }

  move(x: number, y: number): void {
    const { stroke, hand, fire } = this;
    if (this.demo) return;
    if (stroke) Object.assign(stroke, { x2: x, y2: y });
    if (hand) this.handTool.move(hand, x, y);
    else if (this.settings.hoverPokes && !this.claimsTable) this.brush.move(x, y);
    if (stroke) this.layKnife(stroke);
    fire.torch.aim(x, y);
    if (fire.breath.isHeld) fire.breath.aim(x, y);
  }

  release(): void {
    const { stroke } = this;
    this.handTool.release();
    this.cancel();
    if (stroke && this.isCutAttempt(stroke)) this.cut(stroke);
  }

  cancel(): void {
    this.stroke = null;
    this.isKnifeLaid = false;
    this.fire.torch.isHeld = false;
    this.fire.breath.letGo();
    if (this.hand) this.handTool.letGo();
    this.letGo();
  }

  measure(): CakeMeasurements {
    const { candles, drips, sprinkles } = this.fire;
    const peakTemp = Math.max(...this.table.cakePieces.map(({ melt }) => melt.peak));
    return {
      ...this.jelly.weigh(this.parts.specimen),
      time: this.time,
      candlesLit: candles.lit,
      drips: drips.count,
      sprinkles: sprinkles.count,
      peakTemp,
    };
  }

  /** Clears the plate and puts one whole cake on it. */
  private startRound(): void {
    const { table, fire, cutter, handTool, settings } = this;
    const [whole] = this.parts.geometries;
    this.demo?.stop();
    table.clear();
    const cakePiece = table.adopt(this.jelly.add(whole));
    const isPutDown = settings.reducedMotion || settings.paused;
    const height = settings.demo ? DEMO_DROP : isPutDown ? 0 : this.parts.specimen.dropHeight;
    // The cake falls slightly tilted, so that it sways as well as squashes.
    cakePiece.piece.body.place(
      [0, whole.shape.standingHeight + height, 0],
      quat.fromEuler(0, 0, -0.06 * Math.min(height, 0.6), 'yxz'),
    );
    this.jelly.updateBounds();
    this.camera.recentre();
    cutter.clear();
    this.divider.reset(cakePiece);
    handTool.reset();
    this.shiver.stop();
    const places = settings.age ? numeralsOf(settings.age) : ringOf(settings.candles);
    fire.reset(cakePiece.piece, places, settings.demo ? 1 : settings.seed);
    fire.candles.setAll(settings.lit || settings.demo);
    fire.celebrates = celebrationFor(settings);
    this.soundtrack.stopDrones();
    this.props.splice(
      0,
      Infinity,
      cutter.knife.prop,
      handTool.plate.prop,
      fire.torch.prop,
      ...fire.candles.all.map(({ prop }) => prop),
    );
    this.steps = 0;
    this.demo = settings.demo
      ? new Demo(this.jelly, this.camera, cutter, (heading) => this.cutWedge(heading), handTool, fire)
      : null;
    if (this.demo) for (let left = demoStepAt(settings.demoTime ?? 0); left > 0; left--) this.simulate();
    this.pendingEvents.length = 0;
  }

  private simulate(): void {
    const { world, fire, cutter } = this;
    const wasMoving = !world.asleep;
    this.demo?.cue(this.steps);
    const swaps = cutter.step();
    this.divider.slides.step();
    if (swaps) this.onCut(swaps);
    this.handTool.step();
    fire.step();
    this.stepWorld();
    if (!this.isIdling) this.soundtrack.update(world.bodies, fire.torch, fire.breath);
    if (!this.simulating) this.soundtrack.stopDrones();
    if (wasMoving && world.asleep) this.pendingEvents.push(['settle', null]);
  }

  private onCut(swaps: readonly Swap[]): void {
    for (const swap of swaps) this.fire.rebind(swap);
    this.soundtrack.play(SLICE, swaps[0].children[0].body.fit.centre);
    this.pendingEvents.push(['cut', this.cutter.eventFor(swaps)]);
  }

  private layKnife(stroke: Stroke): void {
    const line = this.divider.lineUnder(stroke);
    if (!line) return;
    this.cutter.knife.layOn(line);
    this.isKnifeLaid = true;
  }

  private cutWedge(heading: number): CutRejection | null {
    const cuts = this.cutter.isFull ? 'busy' : this.divider.acceptWedge(heading);
    if (typeof cuts === 'string') return cuts;
    for (const cut of cuts) this.cutter.enqueue(cut);
    return null;
  }

  private reportRejection(reason: CutRejection | null): boolean {
    if (reason) this.parts.emit('cut-rejected', { reason });
    return reason === null;
  }

  private setCandles(isLit: boolean): void {
    const { candles } = this.fire,
      before = candles.lit;
    candles.setAll(isLit);
    if (candles.lit !== before) this.fire.announceCandles();
    this.flushEvents();
  }

  private flushEvents(): void {
    // A hand cannot keep hold of a piece that has just been replaced.
    if (this.hand && !this.jelly.pieces.includes(this.hand.piece)) this.cancel();
    while (this.pendingEvents.length > 0) this.parts.emit(...(this.pendingEvents.shift() as EventOf<CakeEvents>));
  }
}
