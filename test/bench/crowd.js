import { quat } from 'wgpu-matrix';
import { simdKernel } from '../../src/physics/kernel/kernel.ts';
import { World } from '../../src/physics/world.ts';
import { cubeShape, PLAIN } from '../support/cube.js';

export const CROWD = 64;

/** A step of many small cubes, of which so many pairs are stacked. No contact is kept from one step to the next. */
export async function crowdStep(touchingPairs) {
  const shape = cubeShape(4, 0.2),
    world = new World(await simdKernel(), PLAIN);
  for (let index = 0; index < CROWD; index++) {
    const isOnTop = index % 2 === 1 && index < touchingPairs * 2,
      place = index - Number(isOnTop);
    world.add(shape).place([(place % 8) * 2, isOnTop ? 0.92 : 0.3, (place >> 3) * 2], quat.identity());
  }
  const step = () => {
    for (const body of world.bodies) {
      body.wake();
      body.contactSnapshot.tolerance = -1;
    }
    world.step();
  };
  for (let count = 0; count < 120; count++) step();
  return Object.assign(step, { contacts: () => world.contacts.list.count });
}
