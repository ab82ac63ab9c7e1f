const FRAME = 1 / 60;
/** Drawing costs as much as stepping, and every path of it is still taken. */
const FRAMES_PER_DRAW = 5;

const spell = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === 'number' ? Number(each.toFixed(3)) : each));

/** Gives a toy commands and time, as an element would, and writes each down. */
export class Player {
  frames = 0;
  commands = [];

  /** `workPerFrame` is how many turns the background work gets: with few, cuts and bursts are planned late. */
  constructor(toy, { random, workPerFrame, draw, inspect }) {
    Object.assign(this, { toy, random, workPerFrame, draw, inspect });
  }

  get seconds() {
    return this.frames * FRAME;
  }

  between(low, high) {
    return low + (high - low) * this.random();
  }

  chance(share) {
    return this.random() < share;
  }

  oneOf(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  /** A slider's value, at one of its ends as often as not. */
  slider() {
    return this.oneOf([0, 1, this.random(), this.random()]);
  }

  /** `path` is a method of the toy, such as `cut` or `camera.orbit`. */
  call(path, ...values) {
    this.note(`${path}(${values.map(spell).join(', ')})`);
    const [method, part] = path.split('.').toReversed();
    return (part ? this.toy[part] : this.toy)[method](...values);
  }

  note(text) {
    this.commands.push(`${this.seconds.toFixed(2).padStart(7)} s  ${text}`);
  }

  wait(seconds, eachFrame) {
    const { toy } = this,
      frames = Math.max(1, Math.round(seconds / FRAME));
    for (let frame = 1; frame <= frames; frame++) {
      eachFrame?.(frame / frames);
      for (let turn = 0; turn < this.workPerFrame && toy.work(); turn++);
      for (let step = 0; step < Math.round(FRAME / toy.stepSeconds); step++) toy.step();
      toy.ease(FRAME);
      if (++this.frames % FRAMES_PER_DRAW === 0) this.draw();
      this.inspect();
    }
  }

  /** Somewhere on a piece, or now and then anywhere at all. */
  aim() {
    const { camera } = this.toy,
      { min, max } = this.oneOf(this.toy.listPieces());
    const onPiece = camera.project(min.map((low, axis) => low + (max[axis] - low) * this.between(0.1, 0.9)));
    return onPiece && this.chance(0.93)
      ? onPiece
      : { x: this.between(0, camera.viewport.width), y: this.between(0, camera.viewport.height) };
  }

  /** Presses, and moves the pointer in a line or shakes it. The button stays down. */
  drag(seconds, pixels) {
    const { x, y } = this.aim();
    if (!this.call('press', x, y, 20)) return;
    const right = this.between(-1, 1) * pixels,
      down = this.between(-1, 0.5) * pixels,
      shakes = this.oneOf([0, 0, 0, 3]);
    this.note(`move by ${spell([right, down])} over ${spell(seconds)} s, with ${shakes} shakes`);
    this.wait(seconds, (share) => {
      const along = shakes ? Math.sin(share * shakes * 2 * Math.PI) : share;
      this.toy.move(x + right * along, y + down * along);
    });
  }

  /** Makes one of the moves, each of which is `[weight, action]`. */
  improvise(moves) {
    let left = this.random() * moves.reduce((sum, [weight]) => sum + weight, 0);
    moves.find(([weight]) => (left -= weight) < 0)[1]();
    this.wait(this.oneOf([0, 0.1, 0.4, 1.2]) * this.between(0.5, 1.5));
  }
}
