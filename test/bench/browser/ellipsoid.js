// A see-through red ellipsoid as glTF, which is the nearest thing to a jelly that model-viewer can show.
const [RINGS, SECTORS] = [32, 48];
const RADII = [1.3, 1, 1];

const [positions, normals, indices] = [[], [], []];
for (let ring = 0; ring <= RINGS; ring++) {
  for (let sector = 0; sector <= SECTORS; sector++) {
    const [down, round] = [(Math.PI * ring) / RINGS, (2 * Math.PI * sector) / SECTORS];
    const unit = [Math.sin(down) * Math.cos(round), Math.cos(down), Math.sin(down) * Math.sin(round)];
    const normal = unit.map((part, axis) => part / RADII[axis]);
    positions.push(...unit.map((part, axis) => part * RADII[axis]));
    normals.push(...normal.map((part) => part / Math.hypot(...normal)));
    const corner = ring * (SECTORS + 1) + sector;
    const below = corner + SECTORS + 1;
    if (ring < RINGS && sector < SECTORS) indices.push(corner, corner + 1, below, corner + 1, below + 1, below);
  }
}

const arrays = [new Float32Array(positions), new Float32Array(normals), new Uint32Array(indices)];
const [FLOAT, UNSIGNED_INT] = [5126, 5125];
const vectors = { componentType: FLOAT, type: 'VEC3', count: positions.length / 3 };
const extensions = {
  KHR_materials_transmission: { transmissionFactor: 1 },
  KHR_materials_volume: { thicknessFactor: 1.5, attenuationDistance: 1, attenuationColor: [0.9, 0.1, 0.15] },
};

export const ELLIPSOID = JSON.stringify({
  asset: { version: '2.0' },
  extensionsUsed: Object.keys(extensions),
  scene: 0,
  scenes: [{ nodes: [0] }],
  nodes: [{ mesh: 0 }],
  meshes: [{ primitives: [{ attributes: { POSITION: 0, NORMAL: 1 }, indices: 2, material: 0 }] }],
  materials: [{ pbrMetallicRoughness: { metallicFactor: 0, roughnessFactor: 0.1 }, extensions }],
  accessors: [
    { bufferView: 0, ...vectors, min: RADII.map((radius) => -radius), max: RADII },
    { bufferView: 1, ...vectors },
    { bufferView: 2, componentType: UNSIGNED_INT, type: 'SCALAR', count: indices.length },
  ],
  bufferViews: arrays.map(({ byteLength }, buffer) => ({ buffer, byteLength })),
  buffers: arrays.map(({ buffer, byteLength }) => ({
    byteLength,
    uri: `data:application/octet-stream;base64,${Buffer.from(buffer).toString('base64')}`,
  })),
});
