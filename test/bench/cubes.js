import initJolt from 'jolt-physics/wasm-compat';
import initJoltSimd from 'jolt-physics/wasm-compat-multithread';
import { scalarKernel, simdKernel } from '../../src/physics/kernel/kernel.ts';
import { cellCubeShape, cubeShape, worldWith } from '../support/cube.js';
import { joltCube } from './jolt.js';

const SPACING = 0.2;
const DROP = 0.2;
const BYTES = 16 * 2 ** 20;

function ourCube(kernel, shape, shapeStiffness) {
  const { world, body } = worldWith(
    kernel,
    shape,
    { shapeStiffness, substeps: shape.elements === 'cells' ? 6 : 10 },
    DROP,
  );
  return {
    step() {
      body.wake();
      world.step();
    },
    heightOf: (node) => body.positions[node * 4 + 1],
  };
}

/** How far the top face sinks, as a share of the height, averaged over two seconds after the landing. */
function sagOf(cube, { nodes }) {
  const height = Math.max(...nodes);
  const top = [...Array.from({ length: nodes.length / 3 }).keys()].filter((node) => nodes[node * 3 + 1] === height);
  for (let step = 0; step < 300; step++) cube.step();
  let sum = 0;
  for (let step = 0; step < 120; step++) {
    cube.step();
    for (const node of top) sum += cube.heightOf(node);
  }
  return 1 - sum / 120 / top.length / height;
}

/** Our SIMD solver on a cube, with its stiffness tuned until it sags as much as is wanted. */
async function matched(shape, wantedSag) {
  let stiffness = 4000;
  for (let attempt = 1; ; attempt++) {
    const cube = ourCube(await simdKernel(), shape, stiffness);
    const sag = sagOf(cube, shape);
    if (Math.abs(sag / wantedSag - 1) < 0.01 || attempt === 14) return { ...cube, sag, stiffness };
    stiffness *= (sag / wantedSag) ** 1.3;
  }
}

export async function cubes() {
  const shape = cubeShape(10, SPACING);
  const jolt = joltCube(await initJolt(), shape, DROP);
  const joltSimd = joltCube(await initJoltSimd(), shape, DROP);
  const joltSag = sagOf(jolt, shape);
  const simd = await matched(shape, joltSag);
  const cells = await matched(cellCubeShape(10, SPACING), joltSag);
  const largeShape = cubeShape(20, SPACING / 2);
  const large = ourCube(await simdKernel(BYTES), largeShape, simd.stiffness);
  return {
    shape,
    largeShape,
    joltSag,
    jolt,
    joltSimd,
    simd,
    cells,
    large,
    scalar: ourCube(scalarKernel(), shape, simd.stiffness),
  };
}
