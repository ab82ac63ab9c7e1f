import {
  EXTMeshGPUInstancing,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { expect } from 'chai';
import { readModel } from '../../components/models/read-model.ts';
import { expectNear, expectRefusal, trianglesOf } from '../support/model-checks.js';
import { Gltf, pngOf } from '../support/model-files.js';
import { IMAGE_GLOBALS, requestFor } from '../support/model-request.js';
import { box, ring, surface } from '../support/triangles.js';

const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];
const QUARTERS = pngOf(2, 2, (column, row) => [RED, GREEN, BLUE, WHITE][2 * row + column]);
const QUARTER_TURN = [0, 0, Math.SQRT1_2, Math.SQRT1_2];

const brick = () => new Gltf(box([1, 2, 3]));
/** Its texture's coordinates are its x and y. */
const square = () => new Gltf(surface(1, 1, (u, v) => [u, v, 0]));
const glbOf = async (model) => requestFor('glb', await model.glb());
const read = async (model) => trianglesOf(await glbOf(model));

/** A request for a glTF and the files beside it, after both have been tampered with. */
async function edited(model, edit = () => {}) {
  const { json, resources } = await model.files();
  edit(json, resources);
  return requestFor('gltf', json, resources);
}

describe('a glTF', () => {
  beforeAll(() => Object.entries(IMAGE_GLOBALS).forEach(([name, value]) => vi.stubGlobal(name, value)));
  afterAll(() => vi.unstubAllGlobals());

  describe('has the shape of', () => {
    it('its nodes, nested and mirrored, and not of those that are hidden or outside its scene', async () => {
      const model = brick(),
        { document, scene, node, mesh } = model;
      scene.addChild(
        document
          .createNode()
          .setRotation(QUARTER_TURN)
          .addChild(node.setScale([-5, 1, 1])),
      );
      document.createNode().setMesh(mesh);
      const hidden = document.createExtension(KHRNodeVisibility).createVisibility().setVisible(false);
      scene.addChild(
        document.createNode().setExtension('KHR_node_visibility', hidden).addChild(document.createNode().setMesh(mesh)),
      );
      const { count, size } = await read(model);
      expect(count).to.equal(12);
      expectNear(size, [2, 5, 3]);
    });

    for (const method of ['draco', 'meshopt']) {
      it(`a mesh compressed with ${method}`, async () => {
        const [plain, packed] = await Promise.all([new Gltf(ring()), new Gltf(ring()).compress(method)].map(glbOf));
        expect(packed.file.size).to.be.below(0.7 * plain.file.size);
        const [wanted, found] = await Promise.all([plain, packed].map(trianglesOf));
        expectNear([found.count, found.area, ...found.size], [wanted.count, wanted.area, ...wanted.size], 0.01);
      });
    }

    it('a mesh compressed with meshopt under its ratified name', async () => {
      const { json, resources } = await brick().compress('meshopt').files();
      const text = JSON.stringify(json).replaceAll('EXT_meshopt', 'KHR_meshopt');
      expectNear((await trianglesOf(requestFor('gltf', text, resources))).size, [1, 2, 3]);
    });

    it('quantised positions', async () => {
      const { positions, indices } = box([1, 2, 0.5]);
      const model = new Gltf({ positions: Int16Array.from(positions, (part) => part * 32_767), indices });
      model.document.createExtension(KHRMeshQuantization).setRequired(true);
      model.primitive.getAttribute('POSITION').setNormalized(true);
      expectNear((await read(model)).size, [1, 2, 0.5]);
    });

    it('a strip and a fan', async () => {
      const corners = {
        5: [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0],
        6: [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, -1, 1, 0],
      };
      for (const [mode, positions] of Object.entries(corners)) {
        const model = new Gltf({ positions: new Float32Array(positions) });
        model.primitive.setMode(Number(mode));
        expect(await read(model)).to.include({ count: 3, area: 1.5 });
      }
    });

    it('its instances', async () => {
      const model = brick();
      const instances = model.document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
      instances.setAttribute('TRANSLATION', model.accessor('VEC3', new Float32Array([0, 0, 0, 4, 0, 0])));
      model.node.setScale([2, 1, 1]).setExtension('EXT_mesh_gpu_instancing', instances);
      expectNear((await read(model)).size, [10, 2, 3]);
    });

    it('its sparse morph targets, at the node’s weights', async () => {
      const model = brick();
      const offsets = model.accessor('VEC3', new Float32Array(24).fill(4, 3, 4)).setSparse(true);
      model.primitive.addTarget(model.document.createPrimitiveTarget().setAttribute('POSITION', offsets));
      model.mesh.setWeights([1]);
      expectNear((await read(model)).size, [5, 2, 3]);
      model.node.setWeights([0.5]);
      expectNear((await read(model)).size, [3, 2, 3]);
    });

    it('its skeleton’s pose, whatever the mesh’s own node says', async () => {
      const model = brick(),
        { document } = model;
      const hip = document.createNode(),
        neck = document.createNode().setTranslation([0, 4, 0]);
      model.scene.addChild(hip.addChild(neck));
      const bind = (height) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -height, 0, 1];
      const skin = document.createSkin().addJoint(hip).addJoint(neck);
      skin.setInverseBindMatrices(model.accessor('MAT4', new Float32Array([...bind(0), ...bind(1)])));
      // The upper four corners follow the neck.
      const joints = Uint8Array.from({ length: 32 }, (_, at) => (at % 4 ? 0 : (at >> 3) & 1));
      const weights = Uint8Array.from({ length: 32 }, (_, at) => (at % 4 ? 0 : 255));
      model.primitive.setAttribute('JOINTS_0', model.accessor('VEC4', joints));
      model.primitive.setAttribute('WEIGHTS_0', model.accessor('VEC4', weights).setNormalized(true));
      model.node.setSkin(skin).setScale([9, 9, 9]);
      expectNear((await read(model)).size, [1, 5, 3]);
    });
  });

  describe('has the colour of', () => {
    it('its material times its vertices', async () => {
      const model = brick();
      model.material.setBaseColorFactor([1, 0.214, 1, 1]);
      const colours = Uint8Array.from({ length: 32 }, (_, at) => (at % 4 === 2 ? 0 : 255));
      model.primitive.setAttribute('COLOR_0', model.accessor('VEC4', colours).setNormalized(true));
      expectNear((await read(model)).colourOf(0), [255, 128, 0], 1);
    });

    it('an old specular-glossiness material', async () => {
      const model = brick();
      const extension = model.document.createExtension(KHRMaterialsPBRSpecularGlossiness).setRequired(true);
      model.material.setExtension(
        extension.extensionName,
        extension.createPBRSpecularGlossiness().setDiffuseFactor([0, 0, 1, 1]),
      );
      expect((await read(model)).colourOf(0)).to.deep.equal(BLUE);
    });

    it('its texture, which is inside it, in a data address or beside it', async () => {
      const model = square().texture(QUARTERS);
      model.material.setNormalTexture(model.document.createTexture().setImage(QUARTERS).setURI('bumps.png'));
      const beside = await edited(model);
      const inline = await edited(model, ({ buffers, images }, resources) => {
        for (const named of [...buffers, ...images])
          named.uri = `data:application/octet-stream;base64,${Buffer.from(resources[named.uri]).toString('base64')}`;
      });
      for (const request of [await glbOf(model), inline, beside]) {
        const { colourOf } = await trianglesOf(request);
        const colours = [
          [0.1, 0.1, 0],
          [0.7, 0.1, 0],
          [0.1, 0.7, 0],
        ].map((point) => colourOf(0, point));
        expect(colours).to.deep.equal([RED, GREEN, BLUE]);
      }
      expect([inline.fetched, beside.fetched]).to.deep.equal([[], ['model.bin', 'skin.png']]);
    });

    it('a transformed texture', async () => {
      const model = square().texture(QUARTERS);
      const transform = model.document.createExtension(KHRTextureTransform).createTransform();
      model.material.getBaseColorTextureInfo().setExtension('KHR_texture_transform', transform);
      const colourNow = async () => (await read(model)).colourOf(0, [0.2, 0.1, 0]);
      transform.setOffset([0, 0.5]).setScale([3, 1]);
      expect(await colourNow()).to.deep.equal(WHITE);
      // Turning takes (0.2, 0.1) to (0.1, -0.2), which wraps.
      transform
        .setOffset([0, 0])
        .setScale([1, 1])
        .setRotation(Math.PI / 2);
      expect(await colourNow()).to.deep.equal(BLUE);
    });

    it('nothing, with one warning, if textures are missing, damaged or in a GPU’s format', async () => {
      const FAULTS = [
        (_, resources) => delete resources['skin.png'],
        (_, resources) => (resources['skin.png'] = 'Not a picture.'),
        (json, resources) => {
          json.extensionsRequired = ['KHR_texture_basisu'];
          json.textures = [{ extensions: { KHR_texture_basisu: { source: 0 } } }];
          resources['skin.png'] = '«KTX 20»';
        },
      ];
      for (const fault of FAULTS) {
        const request = await edited(square().texture(QUARTERS), fault);
        expect((await trianglesOf(request)).colourOf(0)).to.deep.equal(WHITE);
        expect(request.warnings).to.have.length(1);
        expect(request.warnings[0]).to.include('skin.png');
      }
    });
  });

  describe('is refused', () => {
    it('when it is cut short anywhere', async () => {
      for (const model of [brick(), brick().compress('draco'), brick().compress('meshopt')]) {
        const bytes = await model.glb();
        for (let length = 1; length < bytes.length - 4; length += 37)
          await expectRefusal(readModel(requestFor('glb', bytes.subarray(0, length))), 'sourceModelBroken', {
            format: 'GLB',
          });
      }
    });

    it('when its numbers do not fit its data', async () => {
      const FAULTS = [
        (_, resources) => (resources['model.bin'] = resources['model.bin'].subarray(0, 40)),
        ({ accessors }) => accessors.forEach((accessor) => (accessor.count += 300)),
        ({ accessors }) => (accessors.find(({ type }) => type === 'VEC3').count = 3),
        (json) => (json.nodes[0].mesh = 7),
        (json) => delete json.asset,
      ];
      for (const fault of FAULTS)
        await expectRefusal(readModel(await edited(brick(), fault)), 'sourceModelBroken', { format: 'glTF' });
    });

    it('when it has no surface', async () => {
      await expectRefusal(readModel(requestFor('glb', '')), 'sourceModelEmpty');
      await expectRefusal(readModel(requestFor('gltf', { asset: { version: '2.0' } })), 'sourceModelEmpty');
      const FAULTS = [
        ...[0, 1, 2, 3].map((mode) => (json) => (json.meshes[0].primitives[0].mode = mode)),
        (json) => (json.nodes[0].scale = [1, 0, 0]),
        (json) => (json.materials = [{ alphaMode: 'BLEND', pbrMetallicRoughness: { baseColorFactor: [1, 1, 1, 0] } }]),
      ];
      for (const fault of FAULTS) await expectRefusal(readModel(await edited(brick(), fault)), 'sourceModelEmpty');
    });

    it('without its buffer', async () => {
      const request = await edited(brick(), (_, resources) => delete resources['model.bin']);
      await expectRefusal(readModel(request), 'sourceModelBuffer', { name: 'model.bin' });
    });

    it('for a required extension that may change its shape, and for no other', async () => {
      const needing = (name) => edited(brick(), (json) => (json.extensionsRequired = json.extensionsUsed = [name]));
      await expectRefusal(readModel(await needing('ACME_folds')), 'sourceModelExtension', { name: 'ACME_folds' });
      expect(await trianglesOf(await needing('KHR_materials_sheen'))).to.include({ count: 12 });
    });

    it('past two million triangles, copies included, before anything is fetched', async () => {
      const FAULTS = [
        ({ accessors }) => (accessors.find(({ type }) => type === 'SCALAR').count = 6_000_003),
        (json) => {
          json.nodes = Array.from({ length: 2000 }, () => ({ mesh: 0 }));
          json.scenes[0].nodes = [...json.nodes.keys()];
        },
      ];
      for (const fault of FAULTS) {
        const request = await edited(new Gltf(ring()), fault);
        await expectRefusal(readModel(request), 'sourceTooManyTriangles', { limit: 2_000_000 });
        expect(request.fetched).to.deep.equal([]);
      }
    });
  });

  it('whose nodes are each other’s children is read once', async () => {
    const request = await edited(brick(), (json) => (json.nodes = [{ mesh: 0, children: [1] }, { children: [0] }]));
    expect(await trianglesOf(request)).to.include({ count: 12 });
  });
});
