import { type Vec3, vec3 } from 'wgpu-matrix';
import { Box, Ray, toTriple } from '../math/space.ts';
import { TriangleHit } from '../geometry/surfaces/surface.ts';
import type { World } from '../physics/world.ts';
import type { PieceGeometry } from '../cutting/piece-geometry.ts';
import { Piece } from '../cutting/piece.ts';
import type { OrbitCamera } from '../camera/orbit-camera.ts';
import type { Specimen } from '../specimens/specimen.ts';
import type { Measurements, PickResult, PieceInfo } from './toy.ts';

/** A world point on a piece's surface. */
export interface Touch {
  readonly piece: Piece;
  readonly point: Vec3;
}

/** The pieces on the table: their ids, their bounds, and what lies under a screen point. */
export class Jelly {
  readonly pieces: Piece[] = [];
  readonly bounds = new Box();
  private readonly ray = new Ray();

  constructor(
    readonly world: World,
    private readonly camera: OrbitCamera,
    private readonly nextId: () => number,
  ) {}

  add(geometry: PieceGeometry): Piece {
    const piece = new Piece(this.nextId(), geometry, this.world.add(geometry.shape));
    this.pieces.push(piece);
    return piece;
  }

  remove(piece: Piece): void {
    this.pieces.splice(this.pieces.indexOf(piece), 1);
    this.world.remove(piece.body);
  }

  clear(): void {
    while (this.pieces.length > 0) this.remove(this.pieces[0]);
  }

  updateBounds(): void {
    this.bounds.clear();
    for (let index = 0; index < this.pieces.length; index++) this.bounds.include(this.pieces[index].body.box);
  }

  /** Poses every skin between the last step (0) and this one (1). */
  pose(between: number): void {
    for (let index = 0; index < this.pieces.length; index++) this.pieces[index].pose(between);
  }

  /** The nearest hit under a screen point. `castExact` tests the drawn skin, and `castRough` the much cheaper hull. */
  raycast(x: number, y: number, precision: 'castExact' | 'castRough'): Touch | null {
    const ray = this.camera.ray(x, y, this.ray);
    const hit = new TriangleHit();
    let nearest: Piece | null = null;
    for (const piece of this.pieces) if (piece[precision](ray, hit)) nearest = piece;
    return nearest && { piece: nearest, point: vec3.addScaled(ray.origin, ray.direction, hit.distance) };
  }

  /** Whether a press here would land on jelly, allowing `tolerance` pixels. */
  isUnder(x: number, y: number, tolerance: number): boolean {
    return this.raycast(x, y, 'castRough') !== null || (tolerance > 0 && this.near(x, y, tolerance) !== null);
  }

  /** The point that a press here would grab: an exact hit, or else a surface node within `tolerance` pixels. */
  touch(x: number, y: number, tolerance: number): Touch | null {
    return this.raycast(x, y, 'castExact') ?? this.near(x, y, tolerance);
  }

  pick(x: number, y: number): PickResult | null {
    const touch = this.raycast(x, y, 'castExact');
    return touch && { piece: touch.piece.id, point: toTriple(touch.point) };
  }

  /**
   * The surface node nearest to a screen point, if it is within `tolerance` pixels: for fingers, and for near misses.
   */
  near(x: number, y: number, tolerance: number): Touch | null {
    let best: Touch | null = null;
    let bestGap = tolerance;
    for (const piece of this.pieces) {
      for (const node of piece.geometry.shape.surfaceNodes) {
        const point = piece.body.positions.subarray(node * 4, node * 4 + 3);
        const onScreen = this.camera.project(point);
        const gap = onScreen ? Math.hypot(onScreen.x - x, onScreen.y - y) : Infinity;
        if (gap >= bestGap) continue;
        bestGap = gap;
        best = { piece, point: vec3.clone(point) };
      }
    }
    return best;
  }

  /** Totals over all pieces, converted to real units by the specimen's illustrative scale. */
  weigh(units: Pick<Specimen, 'centimetresPerUnit' | 'gramsPerCubicCentimetre'>): Omit<Measurements, 'time'> {
    const { centimetresPerUnit, gramsPerCubicCentimetre } = units;
    const total = (of: (piece: Piece) => number): number => this.pieces.reduce((sum, piece) => sum + of(piece), 0);
    const restVolume = total(({ geometry }) => geometry.volume);
    const gramsPerCubicUnit = gramsPerCubicCentimetre * centimetresPerUnit ** 3;
    const joulesPerUnit = (gramsPerCubicUnit / 1000) * (centimetresPerUnit / 100) ** 2;
    return {
      solver: this.world.kernel.kind,
      pieces: this.pieces.length,
      mass: restVolume * gramsPerCubicUnit,
      volumeRatio: total(({ geometry, body }) => geometry.volume * body.volumeRatio()) / restVolume,
      kineticEnergy:
        total(({ geometry, body }) => (body.fit.kineticEnergy * geometry.volume) / geometry.shape.mass) * joulesPerUnit,
      invertedTets: total(({ body }) => body.invertedTets()),
      asleep: this.world.asleep,
    };
  }

  list(): PieceInfo[] {
    return this.pieces.map(({ id, body, geometry: { volume } }): PieceInfo => ({
      id,
      center: toTriple(body.fit.centre),
      min: toTriple(body.box.min),
      max: toTriple(body.box.max),
      volume: volume * body.volumeRatio(),
      restVolume: volume,
      asleep: body.asleep,
    }));
  }
}
