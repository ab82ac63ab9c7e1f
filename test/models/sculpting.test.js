import { expect } from 'chai';
import { WHITE } from '../../src/geometry/sculpting/paint.ts';
import { sculpt } from '../../src/geometry/sculpting/sculpt.ts';
import { IDENTITY } from '../../src/geometry/sculpting/soup.ts';
import { Voxels } from '../../src/geometry/sculpting/voxels.ts';
import { finish } from '../../src/math/job.ts';
import { sculptedSolids } from '../../src/specimens/sculpted.ts';
import { GridField } from '../../src/geometry/fields/grid-field.ts';
import { expectNear } from '../support/model-checks.js';
import { casesOf } from '../support/seeds.js';
import { ball, box, lathe, moved, ring, surface } from '../support/triangles.js';

/** Sculpts meshes, each of which may have a linear `colour`, and gives ways to measure the result. */
function sculpted(meshes, isFrontKnown = true) {
  const parts = meshes.map((mesh) => ({ ...mesh, matrix: IDENTITY, paint: { factor: mesh.colour ?? WHITE } }));
  const { distances, colours } = finish(sculpt(parts, isFrontKnown));
  const cellsOf = ({ origin, spacing }, point) => point.map((part, axis) => (part - origin[axis]) / spacing);
  const voxels = new Voxels(distances.counts);
  return {
    colours,
    volume: distances.values.reduce((sum, distance) => sum + (distance < 0), 0) * distances.spacing ** 3,
    distanceAt: (...point) => voxels.sample(distances.values, ...cellsOf(distances, point)),
    bodies: () => finish(sculptedSolids(new GridField(distances), distances)).length,
    colourAt(...point) {
      const at = 4 * new Voxels(colours.counts).indexNear(...cellsOf(colours, point));
      return [...colours.values.subarray(at, at + 3)];
    },
  };
}

const flattened = (mesh) => moved(mesh, (x, y, z) => [x, y, z / 3]);
const painted = (mesh, colour) => ({ ...mesh, colour });

/** What must hold of each shape. The longest side becomes 3. */
const SHAPES = {
  'is a true distance field on the floor, in any unit and wherever it lies'() {
    for (const unit of [1e-4, 1e5]) {
      const { distanceAt, colours } = sculpted([box([6 * unit, 2 * unit, unit], [50 * unit, -9 * unit, 0])]);
      const points = [
        [0, 0, 0],
        [1.5, 0.5, 0],
        [0, 1.2, 0],
        [0, 0.5, 0.1],
        [0, 0.5, 0.4],
      ];
      expectNear(
        points.map((point) => distanceAt(...point)),
        [0, 0, 0.2, -0.15, 0.15],
        0.015,
      );
      expect(colours).to.equal(null);
    }
  },

  'is solid though its mesh is open, inside out and has another within it'() {
    const dome = flattened(ball(1, [0, 0, 0], 0.5));
    const { volume, bodies } = sculpted([{ ...dome, indices: dome.indices.toReversed() }, ball(0.2, [0, 0.4, 0])]);
    expect(volume).to.be.closeTo((2 / 3) * Math.PI * 1.5 * 1.5 * 0.5, 0.15);
    expect(bodies()).to.equal(1);
  },

  'keeps a hole whose wall is a patch that shares no corner with the rest'() {
    const band = (columns, from, to) => lathe((v) => from.map((part, at) => part + v * (to[at] - part)), columns, 1);
    const washer = [
      band(31, [0.5, 0], [0.5, 0.9]),
      band(40, [0.5, 0.9], [1.5, 0.9]),
      band(37, [1.5, 0.9], [1.5, 0]),
      band(43, [1.5, 0], [0.5, 0]),
    ];
    const { distanceAt } = sculpted(washer);
    expectNear([distanceAt(0, 0.45, 0), distanceAt(1, 0.45, 0)], [0.5, -0.45], 0.04);
  },

  'thickens a wire and leaves its loop open'() {
    const { distanceAt, bodies } = sculpted([ring(0.005, 64, 4)]);
    for (const turn of [0, 0.4, 0.8, 2])
      expect(distanceAt(1.5 * Math.sin(turn), 0.1, 1.5 * Math.cos(turn))).to.be.below(-0.06);
    expect(distanceAt(0, 0.1, 0)).to.be.above(1.2);
    expect(bodies()).to.equal(1);
  },

  'has the colour of its outer surface, and of a decal on that'() {
    const decal = surface(1, 1, (u, v) => [0.3 * u + 0.6, 0.3 * v, 0.252]);
    const { colourAt } = sculpted([
      painted(box([3, 1, 0.5]), [1, 0, 0]),
      painted(decal, [0, 0, 0]),
      painted(box([2, 0.8, 0.4]), [0, 0, 1]),
    ]);
    const colours = [
      colourAt(0.75, 0.65, 0.25),
      colourAt(0.5, 0.65, 0.25),
      colourAt(0.75, 0.65, -0.25),
      colourAt(-0.5, 0.5, 0),
    ];
    expect(colours).to.deep.equal([
      [0, 0, 0],
      [255, 0, 0],
      [255, 0, 0],
      [255, 0, 0],
    ]);
  },

  'thickens a sheet that has no inside'() {
    const { distanceAt } = sculpted([surface(1, 1, (u, v) => [2 * u, v, 0])]);
    expect(distanceAt(0.3, 0.8, 0)).to.be.within(-0.13, -0.07);
  },

  'fuses parts that touch, and keeps the others apart'() {
    expect(sculpted([ball(1), ball(1, [1.9, 0, 0]), ball(1, [4.3, 0, 0])]).bodies()).to.equal(2);
  },

  'holds on to a knob on a short, thin stalk'() {
    for (const gap of [0.1, 0.2, 0.3])
      expect(
        sculpted([box([3, 1, 1]), box([0.02, 1, 0.02], [0, 0.5, 0]), ball(0.25, [0, 0.75 + gap, 0])]).bodies(),
      ).to.equal(1);
  },

  'keeps a short ear that is a mere sheet'() {
    const ear = surface(1, 1, (u, v) => [0.4 * u, 0.4 + 0.35 * v, 0]);
    expect(sculpted([box([3, 1, 1]), ear]).distanceAt(0.2, 1.2, 0)).to.be.below(-0.05);
  },

  'leaves a low ridge as it is'() {
    const { distanceAt } = sculpted([box([3, 1, 1]), box([2, 0.2, 0.1], [0, 0.5, 0])]);
    expect(distanceAt(0, 1.02, 0)).to.be.below(0);
    expect(distanceAt(0, 1.14, 0)).to.be.above(0);
  },

  'is not made small by a ground plane or a far speck'() {
    const ground = surface(1, 1, (u, v) => [40 * u - 20, -1, 40 * v - 20]);
    const { distanceAt } = sculpted([box([1, 2, 1]), ground, ball(0.02, [9, 9, 9])]);
    expectNear([distanceAt(0, 3, 0), distanceAt(0.75, 1, 0), distanceAt(0.95, 0.1, 0)], [0, 0, 0.2], 0.03);
  },

  'is plain if it has only an exporter’s grey'() {
    expect(sculpted([painted(box([3, 1, 1]), [0.6, 0.6, 0.6])]).colours).to.equal(null);
  },

  'is turned round if it is an animal that faces away, unless its format has a front'() {
    const animal = (ahead) => [box([1, 1, 2.4]), box([1, 1, 1], [0, 0.9, ahead])];
    const isHeadInFront = ({ distanceAt }) => distanceAt(0, 1.5, 1) < 0;
    const shapes = [sculpted(animal(-1.2), false), sculpted(animal(1.2), false), sculpted(animal(-1.2), true)];
    expect(shapes.map(isHeadInFront)).to.deep.equal([true, true, false]);
  },
};

describe('a sculpture', () => {
  const all = Object.entries(SHAPES);
  for (const [name, check] of casesOf({ all, quick: all.slice(0, 5) })) it(name, check);
});
