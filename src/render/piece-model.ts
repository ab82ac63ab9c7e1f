import { finish } from '../math/job.ts';
import { interleave } from '../geometry/interleave.ts';
import { FRAME_STRIDE } from '../geometry/skinning.ts';
import type { Piece } from '../cutting/piece.ts';
import type { Bindings, Draw, Gpu, Mesh, Pipeline, Texture } from './gpu/gpu.ts';
import type { StructLayout } from './gpu/shader.ts';
import { Uniforms } from './gpu/uniforms.ts';

type Field = 'wallCount' | 'seedCount' | 'inclusionCount' | 'edgeRadius' | 'freshness' | 'walls' | 'inclusions';

/** One piece on the GPU: its skin, its node frames, and what the jelly shader knows of its inside. */
export class PieceModel {
  private readonly uniforms: Uniforms<Field>;
  private readonly nodeFrames: Texture;
  private readonly skin: Mesh;
  private wire: Mesh | null = null;
  private readonly bindings: Bindings;
  private readonly draws = new Map<Pipeline, Draw>();
  private revision = -1;

  constructor(
    private readonly gpu: Gpu,
    readonly piece: Piece,
    layout: StructLayout,
    shared: Bindings,
  ) {
    const { skin, vertices, solid, walls, inclusions } = piece.mould;
    this.skin = gpu.createMesh(vertices, skin.triangles);
    this.nodeFrames = gpu.createTexture('rgba32float');
    this.nodeFrames.resize(FRAME_STRIDE / 4, piece.body.nodeCount);
    this.uniforms = new Uniforms(gpu, layout);
    this.bindings = { ...shared, piece: this.uniforms.buffer, nodeFrames: this.nodeFrames };

    const { fields } = this.uniforms;
    fields.wallCount[0] = walls.length;
    fields.seedCount[0] = inclusions.filter(({ kind }) => kind === 'seed').length;
    fields.inclusionCount[0] = inclusions.length;
    fields.edgeRadius[0] = solid.edgeRadius;
    fields.walls.set(walls.flatMap(({ normal, offset }) => [...normal, offset]));
    fields.inclusions.set(inclusions.flatMap(({ centre, size, along, across }) => [...centre, size, ...along, 0, ...across, 0]));
    this.uniforms.upload();
  }

  /** Uploads whatever has changed. */
  update(): void {
    const { piece, uniforms } = this;
    if (this.revision !== piece.revision) this.nodeFrames.write(piece.frames);
    this.revision = piece.revision;
    if (uniforms.fields.freshness[0] === Math.fround(piece.freshness)) return;
    uniforms.fields.freshness[0] = piece.freshness;
    uniforms.upload();
  }

  /** Draws the skin, or the tets' edges if the pipeline draws lines. */
  draw(pipeline: Pipeline): void {
    let draw = this.draws.get(pipeline);
    if (!draw) {
      draw = this.gpu.createDraw(pipeline, this.bindings, pipeline.spec.lines ? this.wireMesh() : this.skin);
      this.draws.set(pipeline, draw);
    }
    this.gpu.draw(draw);
  }

  destroy(): void {
    for (const resource of [this.skin, this.wire, this.nodeFrames, this.uniforms.buffer]) resource?.destroy();
  }

  private wireMesh(): Mesh {
    const { nodes, masses, edges } = this.piece.mould.shape;
    return (this.wire ??= this.gpu.createMesh(finish(interleave(masses.length, [nodes, Float32Array.from(masses.keys())])), edges));
  }
}
