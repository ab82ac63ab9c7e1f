import { expect } from 'chai';
import fc from 'fast-check';
import { CORE_DEPTH, VOXEL, Voxels } from '../../src/geometry/voxels.ts';
import { finish } from '../../src/math/job.ts';

const BOUNDS = { origin: [-0.7, -0.7, -0.7], counts: [14, 14, 14], spacing: 0.1 };
const ballsField = (balls) => ({
  sample(probe) {
    const [x, y, z] = probe.point;
    probe.distance = Math.min(...balls.map(([a, b, c, radius]) => Math.hypot(x - a, y - b, z - c) - radius));
  },
});
const pointsOf = (voxels) => {
  const points = finish(voxels.points());
  return Array.from({ length: points.length / 3 }, (_, at) => [...points.subarray(at * 3, at * 3 + 3)]);
};
const placeOf = (point) => point.map((part, axis) => Math.round((part - BOUNDS.origin[axis]) / VOXEL));
const spell = (parts) => parts.map((places) => places.map(String).toSorted().join(' ')).toSorted();

function floodFill(places) {
  const left = new Set(places.map(String)),
    parts = [];
  for (const first of places) {
    if (!left.delete(String(first))) continue;
    const part = [first];
    for (const place of part) {
      for (let side = 0; side < 6; side++) {
        const next = place.with(side >> 1, place[side >> 1] + (side & 1 ? 1 : -1));
        if (left.delete(String(next))) part.push(next);
      }
    }
    parts.push(part);
  }
  return parts;
}

describe('Voxels', () => {
  it('finds the same parts behind a plane as a flood fill does', () => {
    const between = (min, max) => fc.integer({ min: min * 997, max: max * 997 }).map((value) => value / 9970);
    const ball = fc.tuple(between(-4, 4), between(-4, 4), between(-4, 4), between(1, 2));
    const slope = fc.integer({ min: -2, max: 2 });
    const direction = fc.tuple(slope, slope, slope).filter((parts) => parts.some(Boolean));
    fc.assert(
      fc.property(fc.array(ball, { minLength: 2, maxLength: 6 }), direction, between(-3, 3), (balls, way, shift) => {
        const normal = way.map((part) => part / Math.hypot(...way)),
          offset = shift + 1.3e-4;
        const whole = finish(Voxels.inside(ballsField(balls), BOUNDS));
        const behind = pointsOf(whole).filter(
          (point) => point.reduce((depth, part, axis) => depth - part * normal[axis], offset) > CORE_DEPTH,
        );
        const { parts, lostVolume } = whole.partsWithin([{ normal, offset }], 0);
        expect(lostVolume).to.equal(0);
        expect(spell(parts.map((part) => pointsOf(part).map(placeOf)))).to.eql(spell(floodFill(behind.map(placeOf))));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('leaves out a part that is too thin behind the planes, and counts its volume', () => {
    const balls = [
      [-0.3, 0, 0, 0.25],
      [0.35, 0, 0, 0.25],
    ];
    const whole = finish(Voxels.inside(ballsField(balls), BOUNDS));
    const { parts, lostVolume } = whole.partsWithin([{ normal: [1, 0, 0], offset: 0.2 }], 0.065);
    expect(parts).to.have.length(1);
    expect(Math.max(...pointsOf(parts[0]).map(([x]) => x))).to.be.below(0);
    expect(lostVolume).to.be.within(0.001, 0.01);
  });
});
