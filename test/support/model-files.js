// Writes glTF files and their textures.
import { Document, Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS, EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { PNG } from 'pngjs';

let io;

async function writer() {
  await MeshoptEncoder.ready;
  return (io ??= new NodeIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder }));
}

/** A document with one mesh in its scene. */
export class Gltf {
  document = new Document();
  buffer = this.document.createBuffer();
  scene = this.document.createScene();

  constructor({ positions, indices, uvs }) {
    const { document } = this;
    this.material = document.createMaterial();
    this.primitive = document.createPrimitive().setMaterial(this.material);
    this.primitive.setAttribute('POSITION', this.accessor('VEC3', positions));
    if (indices) this.primitive.setIndices(this.accessor('SCALAR', indices));
    if (uvs) this.primitive.setAttribute('TEXCOORD_0', this.accessor('VEC2', uvs));
    this.mesh = document.createMesh().addPrimitive(this.primitive);
    this.node = document.createNode().setMesh(this.mesh);
    this.scene.addChild(this.node);
  }

  accessor(type, array) {
    return this.document.createAccessor('', this.buffer).setType(type).setArray(array);
  }

  texture(png, uri = 'skin.png') {
    this.material.setBaseColorTexture(this.document.createTexture().setImage(png).setMimeType('image/png').setURI(uri));
    return this;
  }

  compress(method) {
    const extension = { draco: KHRDracoMeshCompression, meshopt: EXTMeshoptCompression }[method];
    this.document.createExtension(extension).setRequired(true);
    return this;
  }

  async glb() {
    return (await writer()).writeBinary(this.document);
  }

  /** Gives `json`, and the `resources` that go beside it. */
  async files() {
    return (await writer()).writeJSON(this.document, { basename: 'model' });
  }
}

export function pngOf(width, height, colourAt) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    png.data.set([...colourAt(at % width, Math.floor(at / width)), 255].slice(0, 4), 4 * at);
  return new Uint8Array(PNG.sync.write(png));
}
