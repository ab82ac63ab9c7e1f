import { expect } from 'chai';
import fc from 'fast-check';
import { skinPoints } from '../../src/geometry/skinning/skinning.ts';
import { scalarKernel } from '../../src/physics/kernel/kernel.ts';
import { worldWith } from '../support/cube.js';
import { between, dot, forAll, gap, pointsOf } from '../support/meshes.js';
import { wholeGeometry } from '../support/study.js';

function worstError(deform) {
  const { shape, skin, embedding } = wholeGeometry();
  const { body } = worldWith(scalarKernel(), shape);
  body.positions.set(pointsOf(shape.nodes).flatMap((point) => [...deform(point), 0]));
  const frames = body.currentFrames();
  const skinned = new Float32Array(skin.positions.length);
  skinPoints(skin.positions, embedding, frames, skinned, 3);
  const wanted = pointsOf(skin.positions).map(deform);
  return Math.max(...pointsOf(skinned).map((point, index) => gap(point, wanted[index])));
}

describe('skinning', () => {
  it('follows any affine deformation exactly', () => {
    forAll(
      fc.array(between(-2, 2), { minLength: 12, maxLength: 12 }),
      (entries) => {
        expect(
          worstError((point) => [0, 4, 8].map((row) => dot(entries.slice(row), point) + entries[row + 3] + 10)),
        ).to.be.below(1e-4);
      },
      8,
    );
  });

  it('follows a quarter-circle bend to within a third of a millimetre', () => {
    const radius = 1.25;
    expect(
      worstError(([x, y, z]) => [Math.sin(x / radius) * (radius + y), Math.cos(x / radius) * (radius + y), z]),
    ).to.be.below(0.01);
  });
});
