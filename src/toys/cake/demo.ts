import { vec3 } from 'wgpu-matrix';
import { smoothstep } from '../../math/scalar.ts';
import type { OrbitCamera } from '../../camera/orbit-camera.ts';
import { Hand } from '../hand.ts';
import type { Jelly } from '../jelly.ts';
import type { Cutter } from '../knife/cutter.ts';
import { CARRY, STEP } from './feel.ts';
import type { HandTool } from './hand/hand-tool.ts';
import type { FireEffects } from './fire/fire-effects.ts';

const DEMO_SECONDS = 4;
export const DEMO_DROP = 0.65;

/** The time of each action in the loop, in seconds. */
const CUES = { cut: 0.8, take: 2, letGo: 2.85, blow: 3.2 } as const;
/** How long the fades at the loop's start and end last, in seconds. */
const FADES = { in: 0.12, out: 0.22 } as const;
/** The wedge's heading, in radians. It faces a little to the right, so that it does not hide the gap that it leaves. */
const HEADING = 0.4;
/** How far the hand moves the wedge along x and z, and how high it lifts it. */
const CARRY_PATH = { x: 0.85, z: 1.2, lift: 0.5 } as const;
const BREATH_BUILD_RATE = 2.9;

const stepAt = (seconds: number): number => Math.round(seconds / STEP);

export const DEMO_STEPS = stepAt(DEMO_SECONDS);

/** How many steps into its loop the demo is at a time. */
export const demoStepAt = (time: number): number => stepAt(time % DEMO_SECONDS);

/** How far the picture has faded to the backdrop, which hides the loop's seam. */
export const demoFade = (time: number): number =>
  0.85 * Math.max(1 - smoothstep(0, FADES.in, time), smoothstep(DEMO_SECONDS - FADES.out, DEMO_SECONDS, time));

/** One loop of the demo: the cake drops, a wedge is cut and taken out, and the candles are blown out. */
export class Demo {
  private hand: Hand | null = null;
  private readonly from = vec3.create();

  constructor(
    private readonly jelly: Jelly,
    private readonly camera: OrbitCamera,
    private readonly cutter: Cutter,
    private readonly cutWedge: (heading: number) => void,
    private readonly handTool: HandTool,
    private readonly fire: FireEffects,
  ) {
    camera.snapBack();
    cutter.knife.putAway();
  }

  /** Call before each step, with the number of steps so far. */
  cue(steps: number): void {
    const { cutter, fire, hand, from } = this;
    // The knife may not wait for late meshing, or the loop would depend on the machine.
    if (cutter.cut?.isDue) cutter.cut.finishMeshing();
    if (steps === stepAt(CUES.cut)) this.cutWedge(HEADING);
    if (steps === stepAt(CUES.take)) this.takeWedge();
    if (steps === stepAt(CUES.letGo)) this.stop();
    if (steps === stepAt(CUES.blow)) fire.blow(1, BREATH_BUILD_RATE);
    // The knife comes and goes in simulated time, so that a given time always gives the same picture.
    cutter.knife.ease(STEP, false, cutter.cut !== null);
    if (!hand) return;
    const time = steps * STEP,
      out = smoothstep(CUES.take, CUES.letGo - 0.3, time);
    hand.target[0] = from[0] + CARRY_PATH.x * out * (0.5 + 0.5 * out);
    hand.target[1] = from[1] + CARRY_PATH.lift * smoothstep(CUES.take, CUES.take + 0.4, time);
    hand.target[2] = from[2] + CARRY_PATH.z * out * (1.5 - 0.5 * out);
  }

  stop(): void {
    this.hand?.letGo();
    this.handTool.letGo();
    this.hand = null;
  }

  private takeWedge(): void {
    const [piece] = this.jelly.pieces.toSorted((a, b) => a.geometry.volume - b.geometry.volume);
    this.from.set(piece.body.fit.pointToWorld([0.75 * Math.sin(HEADING), 2.1, 0.75 * Math.cos(HEADING)]));
    this.hand = new Hand(this.jelly.world, this.camera, { piece, point: vec3.clone(this.from) }, { x: 0, y: 0 }, CARRY);
    this.handTool.assist(this.hand);
  }
}
