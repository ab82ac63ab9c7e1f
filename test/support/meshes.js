import { expect } from 'chai';
import fc from 'fast-check';
import { sliceSolid } from '../../src/specimens/melon-slice/shape.ts';

/** Property tests are seeded, so that a failure repeats. */
export const forAll = (arbitrary, check, numRuns = 40) =>
  fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns });

export const between = (min, max) =>
  fc.integer({ min: 0, max: 10_000 }).map((step) => min + ((max - min) * step) / 10_000);

/** A vertical plane through the slice, in its rest frame. */
export const restPlanes = fc.tuple(between(0.3, 1.5), between(-0.3, 0.3), between(0, Math.PI)).map(([x, z, angle]) => ({
  normal: [Math.cos(angle), 0, Math.sin(angle)],
  offset: x * Math.cos(angle) + z * Math.sin(angle),
}));

/** What is left of the slice after up to four cuts. */
export const solids = fc
  .array(fc.tuple(restPlanes, fc.nat(1)), { maxLength: 4 })
  .map((cuts) => cuts.reduce((solid, [plane, side]) => solid.split(plane)?.[side].solid ?? solid, sliceSolid()));

export const pointAt = (array, index, stride = 3) => [...array.subarray(index * stride, index * stride + 3)];
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
export const pointsOf = (array, stride = 3) =>
  Array.from({ length: array.length / stride }, (_, index) => pointAt(array, index, stride));

/** How often each edge is used, by its two ends in order. */
function edgeUses(triangles) {
  const uses = new Map();
  for (let at = 0; at < triangles.length; at++) {
    const edge = triangles[at] * 1e6 + triangles[at % 3 === 2 ? at - 2 : at + 1];
    uses.set(edge, (uses.get(edge) ?? 0) + 1);
  }
  return uses;
}

/** How many edges border a hole: they are used more often in one direction than in the other. */
function openEdges(triangles) {
  const uses = edgeUses(triangles);
  return [...uses].filter(([edge, count]) => uses.get((edge % 1e6) * 1e6 + Math.floor(edge / 1e6)) !== count).length;
}

export const expectWatertight = (triangles) => expect(openEdges(triangles), 'edges round a hole').to.equal(0);

/** Watertight, and with no edge that two sheets of the surface share. */
export function expectClosed(triangles) {
  expectWatertight(triangles);
  expect(triangles.length - edgeUses(triangles).size, 'edges shared by two sheets').to.equal(0);
}

/** Positive when the triangles face outward. */
export function enclosedVolume(positions, triangles) {
  let volume = 0;
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => pointAt(positions, triangles[at + corner]));
    volume += dot(a, [b[1] * c[2] - b[2] * c[1], b[2] * c[0] - b[0] * c[2], b[0] * c[1] - b[1] * c[0]]) / 6;
  }
  return volume;
}
