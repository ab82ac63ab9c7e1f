import { expect } from 'chai';
import fc from 'fast-check';
import { vec3 } from 'wgpu-matrix';
import { Box, Ray } from '../../src/math/space.ts';
import { OrbitCamera } from '../../src/camera/orbit-camera.ts';
import { between, forAll } from '../support/meshes.js';

const FRAMING = { target: [0, 0.3, 0], pitch: 0.6, distance: 6, halfWidth: 1.5, halfHeight: 1 };
const VIEWPORT = { x: 10, y: 40, width: 900, height: 600 };
const FREE = { x: 200, y: 100, width: 450, height: 400 };

function makeCamera() {
  const camera = new OrbitCamera(FRAMING);
  camera.setView(VIEWPORT, FREE);
  return camera;
}

function easeToRest(camera, subject) {
  for (let step = 0; step < 600; step++) camera.ease(1 / 60, subject);
  expect(camera.moving).to.equal(false);
}

describe('OrbitCamera', () => {
  it('fits the subject to the free rectangle', () => {
    const camera = makeCamera();
    expect(camera.project([0, 0.3, 0]).x).to.be.closeTo(425, 1e-2);
    expect(camera.project([0, 0.3, 0]).y).to.be.closeTo(300, 1e-2);
    expect(camera.project([1.5, 0.3, 0]).x).to.be.closeTo(650, 1e-2);
  });

  it('agrees with itself: rays, projected points and the matrix', () => {
    forAll(
      fc.tuple(between(0, 900), between(0, 600), between(-900, 900), between(-300, 300), between(0.3, 3)),
      ([x, y, across, down, zoom]) => {
        const camera = makeCamera();
        camera.orbit(across, down);
        camera.zoomBy(zoom);
        const { origin, direction } = camera.ray(x, y, new Ray());
        const point = vec3.addScaled(origin, direction, 4);
        const [clipX, clipY] = vec3.transformMat4(point, camera.viewProjection);
        expect(Math.hypot(camera.project(point).x - x, camera.project(point).y - y)).to.be.below(0.02);
        expect(Math.hypot(10 + (clipX + 1) * 450 - x, 40 + (1 - clipY) * 300 - y)).to.be.below(0.02);
        expect(camera.eye[1]).to.be.above(0);
      },
    );
  });

  it('gives nothing for a point behind it, and ignores an empty viewport', () => {
    const camera = makeCamera();
    expect(camera.project([0, 20, 30])).to.equal(null);
    camera.setView({ x: 0, y: 0, width: 0, height: 0 }, FREE);
    expect(camera.viewport).to.deep.equal(VIEWPORT);
  });

  it('follows a subject that is thrown far, then rests', () => {
    const camera = makeCamera();
    const subject = new Box();
    subject.fit(new Float32Array([2, 0, -3, 4, 0.6, -1]), 3, 2);
    easeToRest(camera, subject);
    expect(camera.project([3, 0.3, -2]).x).to.be.closeTo(425, 50);
  });

  it('closes up and returns, unless the view was tilted or zoomed', () => {
    const closeUp = { height: 0.2, pitch: 0.05, halfWidth: 1, halfHeight: 0.5 };
    const [plain, tilted, zoomed] = [0, 1, 2].map(() => new OrbitCamera({ ...FRAMING, closeUp }));
    tilted.orbit(0, 40);
    zoomed.zoomBy(1.3);
    const heights = () => [plain, tilted, zoomed].map(({ eye }) => eye[1]);
    const before = heights();
    for (const camera of [plain, tilted, zoomed]) {
      camera.setView(VIEWPORT, FREE);
      camera.wantedCloseness = 1;
      easeToRest(camera, null);
    }
    expect(plain.eye[1]).to.be.closeTo(0.2 + 6 * Math.sin(0.05), 1e-4);
    expect(plain.project([1, 0.2, 0]).x).to.be.closeTo(650, 1e-2);
    expect(heights().slice(1)).to.deep.equal(before.slice(1));
    plain.wantedCloseness = 0;
    easeToRest(plain, null);
    expect(heights()).to.deep.equal(before);
  });

  it('glides back to the default view', () => {
    const camera = makeCamera();
    camera.orbit(700, 90);
    camera.zoomBy(2);
    camera.resetView();
    easeToRest(camera, null);
    expect(vec3.distance(camera.eye, makeCamera().eye)).to.be.below(0.01);
  });
});
