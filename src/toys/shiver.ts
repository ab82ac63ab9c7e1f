import type { Body } from '../physics/body.ts';
import type { Piece } from '../cutting/piece.ts';

/** The time between one piece's shiver and the next one's, and the most for all of them, in seconds. */
const RIPPLE = { each: 0.07, all: 0.6 } as const;
/** Each shiver leans this many radians further round than the last. It is the golden angle, so none repeats. */
const TURN = 2.4;

/** Sways a body's top over its foot, and squashes it a little. Its foot gets no speed, so it stays where it is. */
function shiver(body: Body, speed: number, heading: number): void {
  const { positions, velocities, box, fit } = body;
  const height = box.max[1] - box.min[1];
  for (let at = 0; at < body.nodeCount * 4; at += 4) {
    const lean = (speed * (positions[at + 1] - box.min[1])) / height;
    // A wave along the body keeps a long, low one from only sliding.
    const wave = Math.cos(
      2 *
        ((positions[at] - fit.centre[0]) * Math.cos(heading) + (positions[at + 2] - fit.centre[2]) * Math.sin(heading)),
    );
    velocities[at] += lean * Math.cos(heading) * 0.8;
    velocities[at + 1] -= lean * (0.5 + 0.5 * wave);
    velocities[at + 2] += lean * Math.sin(heading) * 0.4;
  }
  body.wake();
}

/** A small jiggle that runs through the pieces in turn, as if somebody had bumped the table. */
export class Shiver {
  private count = 0;
  private next = Infinity;
  private seconds = 0;
  private speed = 0;

  constructor(private readonly pieces: readonly Piece[]) {}

  get running(): boolean {
    return this.next < this.pieces.length;
  }

  /** `speed` is that of a piece's top, in units per second. */
  start(speed: number): void {
    this.speed = speed;
    this.count++;
    this.next = this.seconds = 0;
  }

  stop(): void {
    this.next = Infinity;
    this.count = 0;
  }

  step(seconds: number): void {
    const { pieces } = this;
    if (!this.running) return;
    const gap = Math.min(RIPPLE.each, RIPPLE.all / pieces.length);
    for (; this.running && this.next * gap <= this.seconds; this.next++)
      shiver(pieces[this.next].body, this.speed, this.count * TURN);
    if (!this.running) this.next = Infinity;
    this.seconds += seconds;
  }
}
