import { vec3 } from 'wgpu-matrix';
import { mix, smoothstep } from '../../math/scalar.ts';
import { Tether } from '../../physics/tether.ts';
import type { World } from '../../physics/world.ts';
import type { Piece } from '../../cutting/piece.ts';
import type { Swap } from '../knife/division.ts';
import type { Home } from './home.ts';

/**
 * Stiffnesses per unit mass, per second². A letter's foot is held firmly, as if it stuck to a plate, and the rest so
 * softly that it sways. A dot or an accent is held evenly.
 */
const STIFFNESS = { foot: 1100, body: 38, mark: 170 } as const;
const FOOT_HEIGHT = 0.22;
/** The hardest pull, in units per second². A hand can beat it. */
const MAX_PULL = 75;
/** The share of the pull that is left while a hand holds the letter. */
const HELD_STRENGTH = 0.3;
/** The damping, per second, of a sway and of a letter that is flying home, and the distances that they apply at. */
const DAMPING = { sway: 1.1, flight: 8, near: 0.25, far: 0.9 } as const;
/**
 * A letter bends as it sways, so its jelly damps it too. A dot or an accent swings without bending, and would ring on
 * after its letter. It gets this damping in place of `DAMPING.sway`.
 */
const MARK_DAMPING = 3.5;
/**
 * A letter that has been this far from its place for this long is caught on another. It passes through the others
 * until it is nearly back.
 */
const CAUGHT = { distance: 0.3, seconds: 0.8, freed: 0.12 } as const;
const NUDGE_REACH = 0.5;
/** An offcut is tipped toward the viewer, at this speed and spin, so that it falls off whatever it was cut from. */
const TIPPING = { speed: 1.5, spin: 2.2 } as const;

interface Mooring {
  readonly piece: Piece;
  readonly tether: Tether;
  /** For a dot or an accent: its letter, and the node of that which it moves with. */
  base: { readonly mooring: Mooring; readonly node: number } | null;
  awaySeconds: number;
}

/** Holds each part of a standing jelly softly in its place. */
export class Moorings {
  private readonly all: Mooring[] = [];
  /** What the current cut has severed. It is held until the knife is clear, or the blade would shove it out of sight. */
  private readonly severed = new Set<Mooring>();

  constructor(
    private readonly world: World,
    private readonly home: Home,
  ) {}

  /** Moors the parts of a whole jelly. `bases` gives the index of the letter that each dot or accent belongs to. */
  moorAll(pieces: readonly Piece[], bases: readonly (number | null)[]): void {
    const moorings = pieces.map((piece, index) => this.moor(piece, bases[index] !== null));
    for (const [index, base] of bases.entries()) if (base !== null) this.attach(moorings[index], moorings[base]);
  }

  /** Of a letter that has been cut, the feet on the side with the most foot stay. The rest is severed, with its marks. */
  replace({ parent, children, halves }: Swap): void {
    const old = this.all.find(({ piece }) => piece === parent);
    if (!old) return;
    const footLevel = footLevelOf(old.tether);
    const moorings = children.map((child) => this.moor(child, old.base !== null, footLevel));
    const firmest = moorings.reduce((best, each) => (holdOf(each) > holdOf(best) ? each : best));
    const { side } = halves[moorings.indexOf(firmest)];
    const hasFoot = ({ tether }: Mooring): boolean => Math.max(...tether.stiffness) > STIFFNESS.foot / 2;
    // A mark that is cut along with its letter may be severed already.
    const stays = (each: Mooring, index: number): boolean =>
      !this.severed.has(old) && (each === firmest || (halves[index].side === side && hasFoot(each)));
    const freed = moorings.filter((each, index) => !stays(each, index));
    for (const mark of this.all.filter(({ base }) => base?.mooring === old)) {
      const [nearest] = moorings.toSorted((a, b) => gapTo(mark, a) - gapTo(mark, b));
      if (freed.includes(nearest)) freed.push(mark);
      else this.attach(mark, nearest);
    }
    firmest.base = old.base;
    this.remove(old);
    for (const mooring of freed) this.severed.add(mooring);
  }

  /** Lets all that has been severed fall. */
  dropSevered(): void {
    for (const mooring of this.severed) {
      this.remove(mooring);
      mooring.piece.body.kick([0, 0, TIPPING.speed], [TIPPING.spin, 0, 0]);
    }
  }

  /** How much of a nudge a piece takes: less as it strays from its place, so that many cannot carry it off. */
  giveOf(piece: Piece): number {
    const tether = this.all.find((each) => each.piece === piece)?.tether;
    return tether ? Math.max(1 - tether.farthest() / NUDGE_REACH, 0) : 1;
  }

  /** Call before each step, with the piece that a hand is holding. */
  step(held: Piece | undefined): void {
    const { stepSeconds } = this.world.material;
    for (let index = 0; index < this.all.length; index++) {
      const mooring = this.all[index];
      const { piece, tether, base } = mooring;
      const { body } = piece;
      if (base && !base.mooring.piece.body.asleep) follow(mooring, base.mooring.tether, base.node);
      if (body.asleep) continue;
      const away = tether.farthest();
      const sway = base ? MARK_DAMPING : DAMPING.sway;
      const flying = mix(sway, DAMPING.flight, smoothstep(DAMPING.near, DAMPING.far, away));
      // The damping lingers, or the letter would pass its place at full speed.
      tether.damping = Math.max(flying, tether.damping * (1 - 3 * stepSeconds));
      tether.strength = piece === held ? HELD_STRENGTH : 1;
      mooring.awaySeconds = away > CAUGHT.distance && piece !== held ? mooring.awaySeconds + stepSeconds : 0;
      body.isGhost = body.isGhost ? away > CAUGHT.freed : mooring.awaySeconds > CAUGHT.seconds;
      if (away > CAUGHT.distance) body.sleepDetector.restartCalm();
    }
  }

  clear(): void {
    while (this.all.length > 0) this.remove(this.all[0]);
  }

  private moor(piece: Piece, isMark: boolean, footLevel?: number): Mooring {
    const { body } = piece;
    const tether = new Tether(body, DAMPING.sway, MAX_PULL);
    tether.setPose(this.home.centreOf(body.shape), this.home.rotation);
    const level = footLevel ?? footLevelOf(tether);
    for (let node = 0; node < body.nodeCount; node++) {
      const inFoot = Math.exp(-(((tether.goalOf(node, 1) - level) / FOOT_HEIGHT) ** 2));
      tether.stiffness[node] = isMark ? STIFFNESS.mark : mix(STIFFNESS.body, STIFFNESS.foot, inFoot);
    }
    const mooring: Mooring = { piece, tether, base: null, awaySeconds: 0 };
    this.world.constraints.unshift(tether);
    this.all.push(mooring);
    return mooring;
  }

  private attach(mark: Mooring, letter: Mooring): void {
    mark.base = { mooring: letter, node: nearestNode(mark, letter).node };
  }

  private remove(mooring: Mooring): void {
    this.all.splice(this.all.indexOf(mooring), 1);
    this.severed.delete(mooring);
    this.world.release(mooring.tether);
    mooring.piece.body.isGhost = false;
    for (const other of this.all) if (other.base?.mooring === mooring) other.base = null;
  }
}

function footLevelOf(tether: Tether): number {
  return Math.min(...Array.from(tether.stiffness, (_, node) => tether.goalOf(node, 1)));
}

/** How firmly a mooring holds, in all. */
function holdOf({ tether: { stiffness, body } }: Mooring): number {
  return stiffness.reduce((sum, each, node) => sum + each * body.shape.masses[node], 0);
}

/** The node of a letter that is nearest to a mark in rest space. */
function nearestNode(mark: Mooring, letter: Mooring): { node: number; gap: number } {
  const { nodes, masses } = letter.piece.body.shape;
  const centre = [...mark.piece.body.shape.centre];
  const gaps = masses.map((_, node) => vec3.distance(centre, nodes.subarray(node * 3, node * 3 + 3)));
  const gap = Math.min(...gaps);
  return { node: gaps.indexOf(gap), gap };
}

const gapTo = (mark: Mooring, letter: Mooring): number => nearestNode(mark, letter).gap;

/** Moves a mark's place by as much as a node of its letter has moved. */
function follow({ tether }: Mooring, letter: Tether, node: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const offset = letter.body.positions[node * 4 + axis] - letter.goalOf(node, axis);
    if (tether.body.asleep && Math.abs(offset - tether.offset[axis]) < 0.01) continue;
    if (tether.body.asleep) tether.body.wake();
    tether.offset[axis] = offset;
  }
}
