import { expect } from 'chai';
import fc from 'fast-check';
import { incise } from '../../src/cutting/exact/incise.ts';
import { TetSolid } from '../../src/cutting/exact/tet-solid.ts';
import { distanceAt } from '../../src/geometry/fields/field.ts';
import { incisionOf } from '../../src/geometry/skinning/hull-skin.ts';
import { beyondPlane, ENDLESS } from '../../src/geometry/lattices/incised-mesh.ts';
import { tetVolume } from '../../src/geometry/lattices/tet-mesh.ts';
import { finish } from '../../src/math/job.ts';
import { CAKE_RULES } from '../../src/specimens/rainbow-cake/index.ts';
import { cakeLattice } from '../../src/specimens/rainbow-cake/lattice.ts';
import { divide } from '../../src/toys/cake/cutting/cut-plan.ts';
import { SNAPPING } from '../../src/toys/cake/feel.ts';
import { between, enclosedVolume, forAll, expectWatertight, pointAt } from '../support/meshes.js';
import { casesOf } from '../support/seeds.js';

const WHOLE = finish(cakeLattice());
const volumesOf = ({ nodes, tets }) =>
  Array.from({ length: tets.length / 4 }, (_, tet) => tetVolume(nodes, 3, tets, tet * 4));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const inside = (x, z) => ({ x, z, isOpen: false });
const rim = (angle) => ({ x: 1.5 * Math.sin(angle), z: 1.5 * Math.cos(angle), isOpen: true });

/** The meshes that are left after each stroke has been drawn across all of them. */
function afterStrokes(strokes) {
  return strokes.reduce(
    (meshes, [from, to, slant = 0]) =>
      meshes.flatMap((mesh) => {
        const upright = incise(from, to, mesh.incisions, SNAPPING);
        if (!upright) return mesh;
        const [x, , z] = upright.normal.map((part) => part * Math.cos(slant));
        const outcome = divide(
          { mesh },
          slant === 0
            ? upright
            : {
                normal: [x, Math.sin(slant), z],
                offset: upright.offset + Math.sin(slant),
                from: -ENDLESS,
                to: ENDLESS,
              },
        );
        return typeof outcome === 'string' ? mesh : outcome.parts.map((part) => part.mesh);
      }),
    [WHOLE],
  );
}

function skinOf(mesh) {
  const solid = new TetSolid(mesh, CAKE_RULES);
  return { solid, ...finish(solid.surface()) };
}

/** The skin's triangles, with vertices that must always move together given one number. */
function welded({ triangles, positions, embedding: { nodes, weights } }) {
  const firsts = new Map();
  return Array.from(triangles, (vertex) => {
    const key = [0, 1, 2]
      .flatMap((corner) =>
        weights[vertex * 4 + corner] > 0
          ? `${nodes[vertex * 4 + corner]}:${weights[vertex * 4 + corner].toFixed(2)}`
          : [],
      )
      .toSorted((a, b) => a.localeCompare(b))
      .join();
    if (!firsts.has(key)) firsts.set(key, vertex);
    const first = firsts.get(key);
    return pointAt(positions, vertex).every((value, axis) => Math.abs(value - positions[first * 3 + axis]) < 1e-5)
      ? first
      : vertex;
  });
}

const ends = fc.oneof(
  between(0, 2 * Math.PI).map(rim),
  fc.tuple(between(-0.8, 0.8), between(-0.8, 0.8)).map(([x, z]) => inside(x, z)),
);
const strokes = fc.array(fc.tuple(ends, ends, fc.constantFrom(0, 0, 0, 0, 0.7)), { minLength: 3, maxLength: 7 });

describe('the exact split', () => {
  it('keeps the volume, leaves every tet the right way out, and closes every skin, with its faces on their planes', () => {
    const whole = skinOf(WHOLE);
    forAll(
      strokes,
      (drawn) => {
        const meshes = afterStrokes(drawn),
          skins = meshes.map(skinOf);
        expect(Math.min(...meshes.flatMap(volumesOf))).to.be.above(0);
        expect(sum(meshes.flatMap(volumesOf)) / sum(volumesOf(WHOLE))).to.be.closeTo(1, 0.005);
        expect(
          sum(skins.map(({ positions, triangles }) => enclosedVolume(positions, triangles))) /
            enclosedVolume(whole.positions, whole.triangles),
        ).to.be.closeTo(1, 0.005);
        for (const skin of skins) {
          const {
            solid: { mesh, hull },
            positions,
            triangles,
          } = skin;
          expectWatertight(welded(skin));
          const offOutside = (vertex) => Math.abs(distanceAt(CAKE_RULES.field, ...pointAt(positions, vertex))) / 50;
          const misses = [
            offOutside,
            ...mesh.incisions.map((incision) => (vertex) => Math.abs(beyondPlane(incision, positions, vertex * 3))),
          ];
          let worst = 0;
          // Whatever is not on a cut is on the old outside, so no face is a staircase.
          for (let at = 0; at < triangles.length; at += 3) {
            worst = Math.max(
              worst,
              Math.min(
                ...misses.map((miss) =>
                  Math.max(miss(triangles[at]), miss(triangles[at + 1]), miss(triangles[at + 2])),
                ),
              ),
            );
          }
          for (let face = 0; face < hull.length; face += 3) {
            const incision = mesh.incisions[incisionOf(mesh, hull, face)];
            if (incision)
              for (const node of hull.subarray(face, face + 3))
                worst = Math.max(worst, Math.abs(beyondPlane(incision, mesh.nodes, node * 3)));
          }
          expect(worst).to.be.below(1e-3);
        }
      },
      casesOf({ all: 12, quick: 6 }),
    );
  });

  it('leaves a slit where a stroke stops inside', () => {
    const [slit, ...others] = afterStrokes([[rim(0.3), inside(0.1, 0.55)]]);
    expect(others).to.be.empty;
    expect(slit.incisions).to.have.length(1);
    expect(slit.marks.length).to.be.above(WHOLE.marks.length);
  });

  it('frees a wedge with two strokes that only end near the centre', () => {
    forAll(
      fc.tuple(between(0, 6.28), between(0.45, 1.6), ...Array(4).fill(between(-0.2, 0.2))),
      ([angle, width, ...misses]) => {
        const volumes = afterStrokes([
          [inside(misses[0], misses[1]), rim(angle)],
          [rim(angle + width), inside(misses[2], misses[3])],
        ]).map((mesh) => sum(volumesOf(mesh)));
        expect(volumes).to.have.length(2);
        expect(Math.min(...volumes) / sum(volumes)).to.be.closeTo(width / 2 / Math.PI, 0.005);
      },
    );
  });

  it('carries a stroke that stops short of an earlier cut on to it', () => {
    expect(
      afterStrokes([
        [rim(-1.2), rim(1.2)],
        [rim(0.1), inside(0.1, 0.75)],
      ]),
    ).to.have.length(3);
  });

  it('lengthens a slit that is drawn over again, and refuses to repeat it', () => {
    const slit = [rim(0.5), inside(0, 0)];
    expect(afterStrokes([slit, [rim(0.55), inside(0.05, 0)]])[0].incisions).to.have.length(1);
    expect(
      afterStrokes([slit, [rim(0.55), rim(0.45 + Math.PI)]]).map(({ incisions }) => incisions.length),
    ).to.deep.equal([1, 1]);
  });

  it('gives a notched cake a field that knows the notch is empty', () => {
    const [wedge, notched] = afterStrokes([
      [rim(-0.4), inside(0, 0)],
      [rim(0.4), inside(0, 0)],
    ])
      .toSorted((a, b) => a.tets.length - b.tets.length)
      .map((mesh) => new TetSolid(mesh, CAKE_RULES).field);
    expect(distanceAt(notched, 0, 0.8, 1)).to.be.closeTo(Math.sin(0.4), 1e-3);
    expect(distanceAt(wedge, 0, 0.8, 1)).to.be.closeTo(-Math.sin(0.4), 1e-3);
    expect(distanceAt(notched, 0, 0.8, -1)).to.be.below(-0.4);
  });
});
