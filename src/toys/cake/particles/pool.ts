/** A ring of preallocated particles. A new particle reuses the oldest one's slot. */
export class Pool<Particle extends { state: string }> {
  readonly all: readonly Particle[];
  moving = false;
  protected next = 0;

  constructor(length: number, create: () => Particle) {
    this.all = Array.from({ length }, create);
  }

  get count(): number {
    return this.all.filter(({ state }) => state !== 'gone').length;
  }

  reset(): void {
    for (const particle of this.all) particle.state = 'gone';
    this.next = 0;
    this.moving = false;
  }

  /** Returns the oldest particle, for the caller to reinitialise. */
  protected take(): Particle {
    const particle = this.all[this.next];
    this.next = (this.next + 1) % this.all.length;
    this.moving = true;
    return particle;
  }
}
