/** Three texels: place and radius; axis and kind; and four numbers whose meaning depends on the kind. */
export const SPRITE_STRIDE = 12;

/** Small things that face the viewer, rewritten every frame and drawn in order by a toy's sprite shader. */
export class Sprites {
  readonly data: Float32Array;
  count = 0;

  constructor(readonly capacity: number) {
    this.data = new Float32Array(capacity * SPRITE_STRIDE);
  }

  clear(): void {
    this.data.fill(0, 0, this.count * SPRITE_STRIDE);
    this.count = 0;
  }

  /** Gives where its numbers start in `data`, for the caller to fill in. */
  add(kind: number, place: Float32Array): number {
    const at = this.count++ * SPRITE_STRIDE;
    this.data.set(place, at);
    this.data[at + 7] = kind;
    return at;
  }
}
