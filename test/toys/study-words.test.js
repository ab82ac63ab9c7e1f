import { expect } from 'chai';
import { seededRandom } from '../../src/math/random.ts';
import { expectWatertight } from '../support/meshes.js';
import { casesOf, seedsOf } from '../support/seeds.js';
import { distortionOf, worstDistortion } from '../support/shape.js';
import { deepestOverlap, makeStudy, playToCap, restingStudy, run, settle } from '../support/study.js';
import { castWordOnce } from '../support/words.js';

/** A stroke is 0.45 wide. A letter that is propped on another bends by less than this, and a knot by more. */
const MAX_DISTORTION = 0.3;

function expectSoundRest(study) {
  expect(settle(study), 'seconds to sleep').to.be.below(10);
  expect(worstDistortion(study), 'distortion').to.be.below(MAX_DISTORTION);
  expect(study.measure().invertedTets, 'inverted tets').to.equal(0);
  expect(study.jelly.world.rescues, 'NaN rescues').to.equal(0);
}

const firstLetter = (study) => study.jelly.pieces.find(({ part }) => part === 0).body;

/** Takes hold of a body by the node that is furthest in a direction on the floor, and pulls by some pixels. */
function pull(study, { positions, nodeCount }, [towardX, towardZ], [right, down], seconds) {
  const points = Array.from({ length: nodeCount }, (_, node) => positions.slice(node * 4, node * 4 + 3));
  const along = (point) => point[0] * towardX + point[2] * towardZ;
  const { x, y } = study.camera.project(points.reduce((best, each) => (along(each) > along(best) ? each : best)));
  expect(study.press(x, y, 20)).to.be.true;
  run(study, seconds, (step) =>
    study.move(x + (right * (step + 1)) / 60 / seconds, y + (down * (step + 1)) / 60 / seconds),
  );
}

describe('a letter springs back', () => {
  for (const font of casesOf({ all: ['serif', 'sans'], quick: ['serif'] })) {
    it(`after the O of HELLO is whipped across the word, in a ${font}`, async () => {
      const study = await makeStudy({ casting: castWordOnce(`hello-${font}`) });
      const view = { x: 0, y: 0, width: 400, height: 280 };
      study.camera.setView(view, view);
      settle(study);
      expect(study.press(351, 144, 10)).to.be.true;
      for (const [x, y] of [
        [291, 104],
        [201, 64],
        [20, 20],
      ]) {
        study.move(x, y);
        run(study, 1 / 30);
      }
      study.release();
      expectSoundRest(study);
    });
  }

  for (const name of casesOf({ all: ['sale-serif', 'sale-sans', 'good-serif', 'good-sans'], quick: ['sale-serif'] })) {
    it(`after the first of ${name} is unrolled, though it is limp in the hand`, async () => {
      const study = await restingStudy({ casting: castWordOnce(name) });
      const letter = firstLetter(study);
      pull(study, letter, [1, -1], [-60, -200], 0.6);
      expect(distortionOf(letter), 'in the hand').to.be.above(0.4);
      study.release();
      expectSoundRest(study);
      expect(distortionOf(letter)).to.be.below(0.15);
    });
  }

  it('after its ring is rolled inside out', async () => {
    const study = await restingStudy({ casting: castWordOnce('hello-serif') });
    const { body } = study.jelly.pieces.find(({ part }) => part === 4);
    const { positions, fit } = body;
    const [middleX, middleY, middleZ] = fit.centre;
    const radius = (body.box.max[0] - body.box.min[0]) / 2 - 0.2;
    // The stroke makes one full turn about its own middle on the way round the ring.
    for (let at = 0; at < body.nodeCount * 4; at += 4) {
      const [x, y, z] = [positions[at] - middleX, positions[at + 1] - middleY, positions[at + 2] - middleZ];
      const [angle, out] = [Math.atan2(z, x), Math.hypot(x, z) - radius];
      const reach = radius + out * Math.cos(angle) - y * Math.sin(angle);
      const height = 0.5 + out * Math.sin(angle) + y * Math.cos(angle);
      positions.set([middleX + reach * Math.cos(angle), height, middleZ + reach * Math.sin(angle)], at);
    }
    body.adoptPositions(fit.rotation);
    expectSoundRest(study);
    expect(distortionOf(body)).to.be.below(0.15);
  });

  for (const name of casesOf({ all: ['hello-serif', 'good-serif', 'sale-sans', 'good-sans'], quick: [] })) {
    for (const firmness of [0, 0.5]) {
      it(`after ten hard tugs at ${name}, at firmness ${firmness}`, async () => {
        const study = await restingStudy({ casting: castWordOnce(name), firmness });
        const random = seededRandom(1);
        const about = (size) => [(random() - 0.5) * size, (random() - 0.5) * size];
        for (let tug = 0; tug < 10; tug++) {
          const { bodies } = study.jelly.world;
          pull(study, bodies[tug % bodies.length], about(1), about(1000), 0.1 + random() * 0.4);
          study.release();
          expectSoundRest(study);
        }
      });
    }
  }
});

describe('a cut along a word', () => {
  /** Cuts between two points, and gives each letter's two halves as they come to rest. */
  function halvesOf(study, ...ends) {
    const [from, to] = ends.map((point) => study.camera.project(point));
    expect(study.cut({ x1: from.x, y1: from.y, x2: to.x, y2: to.y })).to.be.true;
    expectSoundRest(study);
    const letters = [0, 1, 2, 3].map((letter) => study.jelly.pieces.filter(({ part }) => part === letter));
    expect(letters.map(({ length }) => length)).to.deep.equal([2, 2, 2, 2]);
    return letters.map((halves) =>
      halves.map(({ body }) => body).toSorted((a, b) => a.fit.centre[2] - b.fit.centre[2]),
    );
  }

  it('leaves floor to be seen between the halves of every flat letter', async () => {
    const study = await restingStudy({ casting: castWordOnce('sale-serif') });
    for (const [far, near] of halvesOf(study, [-4.5, 0.5, 0], [4.5, 0.5, 0])) {
      const foot = study.camera.project([far.fit.centre[0], 0, far.box.max[2]]);
      const brow = study.camera.project([far.fit.centre[0], near.box.max[1], near.box.min[2]]);
      expect(brow.y - foot.y, 'pixels').to.be.above(10);
    }
  });

  for (const name of casesOf({ all: ['sale-serif'], quick: [] })) {
    it(`drops the top of every standing letter of ${name} in front of its stump`, async () => {
      const study = await restingStudy({ casting: castWordOnce(name, 'stand') });
      for (const [stump, top] of halvesOf(study, [-4.5, 1.5, 0.4], [4.5, 1.5, 0.4])) {
        expect(stump.fit.centre[2]).to.be.closeTo(0, 0.1);
        expect(top.fit.centre[2]).to.be.above(0.6);
        expect(top.box.min[1]).to.be.below(0.03);
      }
    });
  }
});

describe('a word that is cut at random up to its cap', () => {
  const words = [
    ['sale-serif', 'flat'],
    ['good-sans', 'stand'],
    ['happy-birthday-serif', 'flat'],
  ];
  for (const [name, pose] of casesOf({ all: words, quick: words.slice(0, 1) })) {
    for (const seed of seedsOf(10, [1])) {
      it(`ends in closed, sound and sleeping pieces: ${name}, ${pose}, seed ${seed}`, async () => {
        const study = await restingStudy({ casting: castWordOnce(name, pose) });
        playToCap(study, seed);
        expect(study.measure().pieces).to.equal(study.specimen.maxPieces);
        expectSoundRest(study);
        expect(deepestOverlap(study), 'deepest overlap').to.be.below(0.05);
        for (const { geometry } of study.jelly.pieces) expectWatertight(geometry.skin.triangles);
      });
    }
  }
});
