import { expect } from 'chai';
import { partsOf } from '../../components/models/read-model.ts';
import { Bounds } from '../../src/geometry/sculpting/bounds.ts';
import { samplerOf } from '../../src/geometry/sculpting/sampler.ts';
import { soupOf } from '../../src/geometry/sculpting/soup.ts';
import { Triangle } from '../../src/geometry/sculpting/triangle.ts';
import { finish } from '../../src/math/job.ts';

export const levelsOf = (colour) => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255];

/** What the add-on finds in a file, before it sculpts: the triangles' `count`, `area` and box's `size`, and their colours. */
export async function trianglesOf(request) {
  const soup = finish(soupOf(await partsOf(request)));
  const bounds = new Bounds().include(soup.corners, 0, 3 * soup.count);
  const triangles = Array.from({ length: soup.count }, (_, index) => new Triangle().load(soup.corners, index));
  const sample = samplerOf(soup, 0);
  return {
    count: soup.count,
    area: triangles.reduce((sum, { area }) => sum + area, 0),
    size: [0, 1, 2].map((axis) => bounds.size(axis)),
    /** The colour of a triangle at its nearest point to this one. */
    colourOf: (index, point = [0, 0, 0]) => levelsOf(sample(index, ...point)),
  };
}

export function expectNear(found, wanted, tolerance = 1e-4) {
  expect(found).to.have.length(wanted.length);
  wanted.forEach((part, at) => expect(found[at], `[${[...found]}]`).to.be.closeTo(part, tolerance));
}

export async function expectRefusal(promise, key, values = {}) {
  const error = await promise.then(
    () => expect.fail('It was accepted.'),
    (thrown) => thrown,
  );
  expect({ reason: error.reason, key: error.key, values: error.values }).to.deep.equal({
    reason: 'bad-source',
    key,
    values,
  });
}
