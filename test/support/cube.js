import { quat } from 'wgpu-matrix';
import { finish } from '../../src/math/job.ts';
import { hexLattice } from '../../src/geometry/lattices/hex-lattice.ts';
import { withoutSlivers } from '../../src/geometry/lattices/tet-mesh.ts';
import { buildCellShape } from '../../src/physics/cell-shape.ts';
import { buildTetShape } from '../../src/physics/rest-shape.ts';
import { World } from '../../src/physics/world.ts';

// A cell's corners are numbered by their bits: x, y, z. Neighbouring cells mirror each other, so that their faces
// match.
const FIVE_TETS = [
  [0, 3, 5, 6],
  [1, 0, 3, 5],
  [2, 0, 3, 6],
  [4, 0, 5, 6],
  [7, 3, 5, 6],
];

function boxField(half) {
  return {
    sample(probe) {
      const beyond = [...probe.point].map((value) => Math.abs(value - half) - half);
      const axis = beyond.indexOf(Math.max(...beyond));
      probe.distance = beyond[axis];
      probe.normal.fill(0)[axis] = probe.point[axis] < half ? -1 : 1;
    },
  };
}

/** A cube of `side`³ nodes, with five tets per cell. */
export function cubeShape(side, spacing) {
  const points = [];
  const tets = [];
  for (let node = 0; node < side ** 3; node++) {
    const cell = [node % side, Math.floor(node / side) % side, Math.floor(node / side ** 2)];
    points.push(...cell.map((index) => index * spacing));
    if (cell.includes(side - 1)) continue;
    const mirror = (cell[0] + cell[1] + cell[2]) % 2;
    const corner = (bits) => node + ((bits & 1) ^ mirror) + ((bits >> 1) & 1) * side + (bits >> 2) * side ** 2;
    tets.push(...FIVE_TETS.flat().map(corner));
  }
  return finish(
    buildTetShape(finish(withoutSlivers(new Float32Array(points), tets, 0.1)), boxField(((side - 1) * spacing) / 2)),
  );
}

/** The same cube as eight-node cells. */
export function cellCubeShape(side, spacing) {
  const size = (side - 1) * spacing;
  const field = boxField(size / 2);
  const lattice = finish(
    hexLattice(
      field,
      {
        axes: [
          [1, 0, 0],
          [0, 1, 0],
          [0, 0, 1],
        ],
        low: [0, 0, 0],
        high: [size, size, size],
      },
      spacing,
    ),
  );
  return finish(buildCellShape(lattice, field, spacing, () => 1));
}

export const PLAIN = {
  stepSeconds: 1 / 60,
  substeps: 10,
  strainStiffening: 0,
  rollingDamping: 3.5,
  gravity: 9.81,
  shapeStiffness: 4000,
  bulkModulus: 5000,
  edgeDamping: 0.3,
  wobbleDamping: 0,
  airDrag: 0,
  staticFriction: 0.8,
  kineticFriction: 0.6,
  contactFriction: 0.4,
  maxSpeed: 50,
  stageRadius: 100,
};

/** A world with one body, whose lowest point is `height` above the floor. */
export function worldWith(kernel, shape, material = {}, height = 0) {
  const world = new World(kernel, { ...PLAIN, ...material });
  const body = world.add(shape);
  body.place([0, shape.standingHeight + height, 0], quat.identity());
  return { world, body };
}
