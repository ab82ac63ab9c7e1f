import { vec3 } from 'wgpu-matrix';
import { finish } from '../math/job.ts';
import { interleave } from '../geometry/surfaces/interleave.ts';
import { FRAME_STRIDE } from '../geometry/skinning/skinning.ts';
import type { PieceGeometry } from '../cutting/piece-geometry.ts';
import type { DrawnPiece } from '../cutting/piece.ts';
import type { Bindings, Draw, Gpu, Mesh, Pipeline, Texture, UniformBuffer } from './gpu/gpu.ts';
import type { Shader } from './gpu/shader.ts';
import { Uniforms } from './gpu/uniforms.ts';
import type { RestTransform } from './scene.ts';

type Field = 'wallCount' | 'seedCount' | 'inclusionCount' | 'edgeRadius' | 'freshness' | 'walls' | 'spans' | 'dye';

const NO_DYE = new Float32Array(4);

/** One piece on the GPU: its skin, its node frames, and what the jelly shader knows of its inside. */
export class PieceModel {
  /** The squared distance from the eye. */
  away = 0.5;
  private readonly uniforms: Uniforms<Field>;
  private readonly inclusions: UniformBuffer;
  private readonly nodeFrames: Texture;
  private readonly nodeWarmth: Texture;
  private readonly skin: Mesh;
  private wire: Mesh | null = null;
  private readonly bindings: Bindings;
  private readonly draws = new Map<Pipeline, Draw>();
  private piece: DrawnPiece | null = null;
  private dye: Float32Array = NO_DYE;
  private revision = -1;
  private warmthRevision = -1;

  constructor(
    private readonly gpu: Gpu,
    readonly geometry: PieceGeometry,
    { scale, offset }: RestTransform,
    layouts: Shader['uniforms'],
    shared: Bindings,
  ) {
    const { details, vertices, shape, solid, walls, inclusions } = geometry;
    this.skin = gpu.createMesh(
      vertices,
      details.map(({ triangles }) => triangles),
    );
    this.nodeFrames = gpu.createTexture('rgba32float');
    this.nodeFrames.resize(FRAME_STRIDE / 4, shape.masses.length);
    this.uniforms = new Uniforms(gpu, layouts.piece);
    this.nodeWarmth = gpu.createTexture('rgba32float');
    this.nodeWarmth.resize(1, shape.masses.length);
    this.inclusions = gpu.createUniformBuffer(layouts.inclusions.size);
    this.bindings = {
      ...shared,
      piece: this.uniforms.buffer,
      inclusions: this.inclusions,
      nodeFrames: this.nodeFrames,
      nodeWarmth: this.nodeWarmth,
    };

    const { fields } = this.uniforms;
    fields.wallCount[0] = walls.length;
    fields.seedCount[0] = inclusions.filter(({ kind }) => kind === 'seed').length;
    fields.inclusionCount[0] = inclusions.length;
    fields.edgeRadius[0] = solid.edgeRadius * scale;
    fields.walls.set(
      walls.flatMap((wall) => [...wall.normal, wall.offset * scale + vec3.dot([...wall.normal], [...offset])]),
    );
    fields.spans.set(walls.flatMap(({ from = 0, to = 0 }) => [from, to, 0, 0]));
    const packed = new Float32Array(layouts.inclusions.size / 4);
    packed.set(
      inclusions.flatMap(({ centre, size, along, across }) => [
        ...centre.map((part, axis) => part * scale + offset[axis]),
        size * scale,
        ...along,
        0,
        ...across,
        0,
      ]),
    );
    this.inclusions.write(packed);
    this.uniforms.upload();
  }

  /** Uploads whatever has changed. */
  update(piece: DrawnPiece, eye: Float32Array, dye: Float32Array = NO_DYE): void {
    const { uniforms } = this,
      { centre } = piece;
    this.away = (centre[0] - eye[0]) ** 2 + (centre[1] - eye[1]) ** 2 + (centre[2] - eye[2]) ** 2;
    if (this.piece !== piece || this.revision !== piece.revision) this.nodeFrames.write(piece.frames);
    if (piece.warmth && (this.piece !== piece || this.warmthRevision !== piece.warmthRevision))
      this.nodeWarmth.write(piece.warmth);
    this.warmthRevision = piece.warmthRevision;
    this.piece = piece;
    this.revision = piece.revision;
    if (uniforms.fields.freshness[0] === Math.fround(piece.freshness) && dye === this.dye) return;
    uniforms.fields.dye.set((this.dye = dye));
    uniforms.fields.freshness[0] = piece.freshness;
    uniforms.upload();
  }

  /** The draw of the skin, or of the tets' edges if the pipeline draws lines. */
  drawFor(pipeline: Pipeline): Draw {
    let draw = this.draws.get(pipeline);
    if (!draw) {
      draw = this.gpu.createDraw(pipeline, this.bindings, pipeline.spec.lines ? this.wireMesh() : this.skin);
      this.draws.set(pipeline, draw);
    }
    return draw;
  }

  destroy(): void {
    for (const resource of [
      this.skin,
      this.wire,
      this.nodeFrames,
      this.nodeWarmth,
      this.uniforms.buffer,
      this.inclusions,
    ])
      resource?.destroy();
  }

  private wireMesh(): Mesh {
    const { nodes, masses, edges } = this.geometry.shape;
    return (this.wire ??= this.gpu.createMesh(
      finish(interleave(masses.length, [nodes, Float32Array.from(masses.keys())])),
      [edges],
    ));
  }
}
