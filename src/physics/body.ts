import { type Quat, vec3 } from 'wgpu-matrix';
import { Box } from '../math/space.ts';
import { FRAME_STRIDE } from '../geometry/skinning/skinning.ts';
import { tetVolume } from '../geometry/lattices/tet-mesh.ts';
import { InversionGuard } from './inversion-guard.ts';
import { PositionSnapshot } from './position-snapshot.ts';
import type { Kernel } from './kernel/kernel.ts';
import * as At from './kernel/layout.ts';
import type { Material } from './material.ts';
import type { RestShape } from './rest-shape.ts';
import { RigidFit } from './rigid-fit.ts';
import { ShapeRecovery } from './shape-recovery.ts';
import { SleepDetector } from './sleep-detector.ts';

const ROTATION_WARM_UPS = 5;
const INFINITE_COMPLIANCE = 1e20;
/** A body's contacts are kept until one of its nodes has moved this far. */
const CONTACT_DRIFT = 0.008;

/** One soft body's motion state, as views of the solver's memory. Node arrays hold four floats per node. */
export class Body {
  /** The byte address that the kernel's loops take. */
  readonly address: number;
  /** The settings and results that the kernel's loops read and write (see kernel/layout.ts). */
  readonly header: Float32Array;
  readonly nodeCount: number;
  /** The heap index of `positions`, in words. */
  readonly nodesAt: number;
  /** The offset from a node's position to its previous position, in bytes. */
  readonly previousOffset: number;
  /** World positions. Each node's fourth float is its inverse mass. */
  positions: Float32Array;
  /** The positions one substep ago. */
  previous: Float32Array;
  velocities: Float32Array;
  /** The positions one step ago, for drawing between steps. */
  readonly stepStart: Float32Array;
  /** The body's own copy of the shape's element batches, which also holds the elements' rotations. */
  readonly batches: Float32Array;
  readonly fit: RigidFit;
  readonly box = new Box();
  readonly sleepDetector: SleepDetector;
  readonly recovery: ShapeRecovery;
  readonly inversionGuard: InversionGuard;
  readonly contactSnapshot: PositionSnapshot;
  /** The x and z of the velocity at which `Unwedging` is slipping the body out of a tight spot. */
  readonly slip = new Float64Array(2);
  /** The nodes' frames from the last `pose`. */
  readonly posedFrames: Float32Array;
  asleep = false;
  /** Whether it passes through other bodies. */
  isGhost = false;
  /** A counter that rises with every `measure`, for caches of the positions. */
  revision = 0;
  private readonly frames: Float32Array;
  private framesRevision = -1;
  private readonly batchWords: number;

  constructor(
    private readonly kernel: Kernel,
    readonly shape: RestShape,
  ) {
    const { heap } = kernel;
    this.nodeCount = shape.masses.length;
    this.batchWords = (shape.elements === 'tets' ? At.TET_ROWS : At.CELL_ROWS) * At.LANES;
    const nodeWords = (this.nodeCount + 1) * 4;
    const frameWords = this.nodeCount * FRAME_STRIDE;
    this.address = heap.allocate(
      At.HEADER_WORDS +
        5 * nodeWords +
        2 * frameWords +
        shape.batches.length +
        shape.edgeBatches.length +
        shape.links.length,
    );
    const start = this.address / 4;
    let next = start;
    const claim = (length: number, slot?: number): Float32Array => {
      if (slot) heap.words[start + slot] = next * 4;
      return heap.floats.subarray(next, (next += length));
    };
    const copy = (words: Int32Array, slot: number): Float32Array => {
      heap.words.set(words, next);
      return claim(words.length, slot);
    };
    this.header = claim(At.HEADER_WORDS);
    this.nodesAt = next;
    this.previousOffset = nodeWords * 4;
    this.positions = claim(nodeWords, At.POSITIONS);
    this.previous = claim(nodeWords, At.PREVIOUS);
    this.velocities = claim(nodeWords, At.VELOCITIES);
    this.stepStart = claim(nodeWords, At.STEP_START);
    const restOffsets = claim(nodeWords, At.REST_OFFSETS);
    for (let node = 0; node < this.nodeCount; node++) {
      for (let axis = 0; axis < 3; axis++)
        restOffsets[node * 4 + axis] = shape.nodes[node * 3 + axis] - shape.centre[axis];
      restOffsets[node * 4 + 3] = shape.masses[node] / shape.mass;
    }
    this.frames = claim(frameWords);
    this.posedFrames = claim(frameWords);
    this.batches = copy(shape.batches, At.BATCHES);
    copy(shape.edgeBatches, At.EDGE_BATCHES);
    copy(shape.links, At.LINKS);
    heap.words[start + At.NODE_COUNT] = this.nodeCount;
    heap.words[start + At.BATCH_COUNT] = shape.batches.length / this.batchWords;
    heap.words[start + At.EDGE_BATCH_COUNT] = shape.edgeBatches.length / At.EDGE_ROWS / At.LANES;
    this.resetInverseMasses();
    this.contactSnapshot = new PositionSnapshot(this.positions, CONTACT_DRIFT);
    this.fit = new RigidFit(shape, this.header, kernel.loops);
    this.sleepDetector = new SleepDetector(this.positions, this.fit, shape.mass);
    this.recovery = new ShapeRecovery(this, kernel.loops);
    this.inversionGuard = new InversionGuard(shape, this.positions);
  }

  /** Writes each node's inverse mass into its fourth float of `positions`. */
  resetInverseMasses(): void {
    for (let node = 0; node < this.nodeCount; node++) this.positions[node * 4 + 3] = 1 / this.shape.masses[node];
  }

  /** Puts the undeformed body, at rest, with its centre of mass at a point. */
  place(centre: ArrayLike<number>, rotation: Quat): void {
    const { nodes, centre: restCentre } = this.shape;
    const offset = vec3.create();
    for (let node = 0; node < this.nodeCount; node++) {
      for (let axis = 0; axis < 3; axis++) offset[axis] = nodes[node * 3 + axis] - restCentre[axis];
      vec3.transformQuat(offset, rotation, offset);
      for (let axis = 0; axis < 3; axis++) this.positions[node * 4 + axis] = centre[axis] + offset[axis];
    }
    this.velocities.fill(0);
    this.adoptPositions(rotation);
  }

  /** Call after writing `positions` directly, with roughly the body's rotation. */
  adoptPositions(rotation: Quat): void {
    this.alignElements(rotation);
    // With no stiffness, a pass only refines each element's rotation.
    this.stepStart.set(this.positions);
    this.header[At.SHAPE_STIFFNESS] = 0;
    this.header[At.VOLUME_COMPLIANCE] = INFINITE_COMPLIANCE;
    for (let pass = 0; pass < ROTATION_WARM_UPS; pass++) {
      this.project();
      this.positions.set(this.stepStart);
    }
    this.fit.rotation.set(rotation);
    this.measure();
    this.wake();
  }

  /** Gives every element one rotation, from which it goes on to find its own. */
  alignElements(rotation: Quat): void {
    for (let batch = 0; batch < this.batches.length; batch += this.batchWords) {
      for (let word = 0; word < 4 * At.LANES; word++)
        this.batches[batch + At.ROTATION * At.LANES + word] = rotation[word >> 2];
    }
  }

  /** Writes the material's settings into the header, and records where the step starts. */
  beginStep(material: Material): void {
    const { header } = this;
    const seconds = material.stepSeconds / material.substeps;
    const stiffness = material.shapeStiffness * seconds * seconds;
    header[At.SUBSTEP_SECONDS] = seconds;
    header[At.GRAVITY] = material.gravity;
    header[At.SHAPE_STIFFNESS] = stiffness;
    header[At.STRAIN_STIFFENING] = material.strainStiffening;
    header[At.VOLUME_COMPLIANCE] = 6 / (material.bulkModulus * seconds * seconds);
    header[At.EDGE_DAMPING] = material.edgeDamping;
    header[At.STATIC_FRICTION] = material.staticFriction;
    header[At.KINETIC_FRICTION] = material.kineticFriction;
    header[At.MAX_SPEED] = material.maxSpeed;
    if (material.strainLimits) header.set(material.strainLimits, At.MIN_STRETCH);
    this.stepStart.set(this.positions);
  }

  /** One pass of shape matching and volume preservation. */
  project(): void {
    if (this.shape.elements === 'tets') this.kernel.loops.projectTets(this.address);
    else this.kernel.loops.projectCells(this.address);
  }

  /** Brings `box` and `fit` up to date with the nodes. */
  measure(): void {
    const { header, box } = this;
    this.kernel.loops.measure(this.address);
    for (let axis = 0; axis < 3; axis++) {
      box.min[axis] = header[At.BOX_MIN + axis];
      box.max[axis] = header[At.BOX_MAX + axis];
    }
    this.fit.update();
    this.revision++;
  }

  /** The nodes' frames (see skinning.ts) as of the last `measure`. */
  currentFrames(): Float32Array {
    if (this.framesRevision !== this.revision) this.pose(1, this.frames);
    this.framesRevision = this.revision;
    return this.frames;
  }

  /** Fits the nodes' frames to positions interpolated between the previous step (0) and the latest one (1). */
  pose(between: number, frames: Float32Array = this.posedFrames): void {
    this.header[At.BLEND] = between;
    this.kernel.loops.fitFrames(this.address, frames.byteOffset);
  }

  /** Adds a rigid motion: a velocity, and a spin about the centre of mass. */
  kick(velocity: ArrayLike<number>, spin: ArrayLike<number>): void {
    const { positions, velocities } = this;
    const { centre } = this.fit;
    for (let at = 0; at < this.nodeCount * 4; at += 4) {
      for (let axis = 0; axis < 3; axis++) {
        const next = (axis + 1) % 3,
          last = (axis + 2) % 3;
        velocities[at + axis] +=
          velocity[axis] +
          spin[next] * (positions[at + last] - centre[last]) -
          spin[last] * (positions[at + next] - centre[next]);
      }
    }
    this.wake();
  }

  wake(): void {
    this.asleep = false;
    this.slip.fill(0);
    this.sleepDetector.reset();
  }

  /** Wakes the body on contact. It takes the other's timers, or two neighbours would keep each other awake by turns. */
  wakeBy(other: Body): void {
    this.wake();
    this.sleepDetector.inherit(other.sleepDetector);
  }

  sleep(): void {
    this.asleep = true;
    this.inversionGuard.finish();
    this.velocities.fill(0);
    this.stepStart.set(this.positions);
    this.measure();
  }

  /** The volume as a share of the rest volume. */
  volumeRatio(): number {
    const { tets } = this.shape;
    let volume = 0;
    for (let at = 0; at < tets.length; at += 4) volume += tetVolume(this.positions, 4, tets, at);
    return volume / this.shape.tetVolume;
  }

  invertedTets(): number {
    const { tets } = this.shape;
    let count = 0;
    for (let at = 0; at < tets.length; at += 4) if (tetVolume(this.positions, 4, tets, at) <= 0) count++;
    return count;
  }

  /**
   * Frees the body's solver memory. It keeps copies of its node arrays, so that a hand or a blade that still refers to
   * it cannot write into another body's memory.
   */
  dispose(): void {
    this.positions = this.positions.slice();
    this.previous = this.previous.slice();
    this.velocities = this.velocities.slice();
    this.framesRevision = this.revision;
    this.kernel.heap.free(this.address);
  }
}
