import { expect } from 'chai';
import {
  cutToCap,
  detailsOf,
  drag,
  makeCake,
  play,
  radialStroke,
  rest,
  restingCake,
  smallest,
  strokeBetween,
  TOP,
  torchAt,
} from '../support/cake.js';
import { depthIn } from '../support/overlap.js';
import { casesOf, itInFull, seedsOf } from '../support/seeds.js';

const restVolumeOf = (cake) => cake.listPieces().reduce((sum, { restVolume }) => sum + restVolume, 0);
const reasons = (cake) => detailsOf(cake, 'cut-rejected').map(({ reason }) => reason);

describe('cutting the cake', () => {
  it('leaves a slit with one casual stroke, and with a second frees a wedge that slides out with its candle', async () => {
    const cake = await restingCake();
    const whole = restVolumeOf(cake);
    expect(cake.cut(radialStroke(cake, -0.3, [0.12, -0.1])), 'first stroke').to.be.true;
    expect(cake.cut(radialStroke(cake, 0.5, [-0.1, 0.15])), 'second stroke').to.be.true;
    rest(cake);
    expect(detailsOf(cake, 'cut')).to.deep.equal([
      { pieces: 1, removed: [], added: [] },
      { pieces: 2, removed: [1], added: cake.listPieces().map(({ id }) => id) },
    ]);
    expect(restVolumeOf(cake) / whole).to.be.closeTo(1, 0.005);
    const wedge = smallest(cake);
    expect(wedge.body.fit.centre[2] - wedge.geometry.shape.centre[2]).to.be.within(0.08, 0.3);
    expect(cake.fire.candles.all.filter(({ attachment }) => attachment.piece === wedge)).to.have.length(1);
  });

  // Pixels right and down, and the height of the hold. The quick ones are the furthest sideways and the lowest hold.
  const CARRIES = casesOf({
    all: [
      [170, 50, 2.2],
      [-170, 50, 2.2],
      [0, 120, 2.2],
      [60, 120, 1],
    ],
    quick: [
      [170, 50, 2.2],
      [60, 120, 1],
    ],
  });
  for (const firmness of casesOf({ all: [0, 0.5, 1], quick: [0] })) {
    it(`carries a wedge clear of the plate and stands it down, turned to show a face, at firmness ${firmness}`, async () => {
      for (const [right, down, height] of CARRIES) {
        const cake = await restingCake({ firmness });
        cake.wedge();
        rest(cake);
        const { fit, box } = smallest(cake).body;
        drag(cake, [0, height, height > 2 ? 1.05 : 1.65], right, down, 0.8);
        play(cake, 0.6);
        expect(box.min[1]).to.be.above(0.05);
        cake.release();
        expect(rest(cake)).to.be.below(6);
        expect(fit.matrix[4]).to.be.above(0.98);
        expect(Math.hypot(fit.centre[0], fit.centre[2])).to.be.above(1.8);
        expect(Math.abs(fit.matrix[2])).to.be.above(0.6);
      }
    });
  }

  it("joins two strokes that start a finger's width apart on the foreshortened top", async () => {
    for (const strokes of [
      [
        [
          [0.0, TOP, 0.01],
          [-0.62, 0, 1.84],
        ],
        [
          [0.0, TOP, -0.42],
          [0.7, 0, 1.84],
        ],
      ],
      [
        [
          [-0.2, TOP, 0.15],
          [-1.12, 0, 1.66],
        ],
        [
          [0.18, TOP, 0.28],
          [0.45, 0, 1.95],
        ],
      ],
    ]) {
      const cake = await restingCake();
      for (const [from, to] of strokes) cake.cut(strokeBetween(cake, from, to));
      play(cake, 1.2);
      expect(cake.listPieces()).to.have.length(2);
    }
  });

  it('cuts a wedge through both tiers when the strokes start a little low, on the side of the upper one', async () => {
    for (const start of [
      [0, 2.6, 0.93],
      [0.1, TOP, 0.75],
    ]) {
      const cake = await restingCake();
      for (const x of [-1.1, 1.1]) expect(cake.cut(strokeBetween(cake, start, [x, 0, 1.6]))).to.be.true;
      play(cake, 1.5);
      expect(cake.listPieces()).to.have.length(2);
      const { nodes } = smallest(cake).geometry.shape;
      const isAtTopOfAxis = (_, at) => at % 3 === 0 && Math.hypot(nodes[at], nodes[at + 1] - TOP, nodes[at + 2]) < 0.1;
      expect(nodes.some(isAtTopOfAxis)).to.be.true;
    }
  });

  for (const [where, from, to] of [
    ['the lower tier’s wall', (x) => [0.3 * x, 1.4, 1.47], (x) => [0.7 * x, 0, 1.7]],
    ['the ledge', (x) => [0.3 * x, 1.65, 1.2], (x) => [0.7 * x, 0, 1.7]],
    ['the lower tier, upward', (x) => [0.6 * x, 0.2, 1.37], (x) => [0.5 * x, 1.4, 1.41]],
    ['the upper tier’s wall alone', (x) => [0.35 * x, 2.7, 0.86], (x) => [0.4 * x, 2, 0.84]],
  ]) {
    it(`cuts a wedge from the centre with two strokes on ${where}`, async () => {
      const cake = await restingCake();
      for (const x of [-1, 1]) {
        expect(cake.cut(strokeBetween(cake, from(x), to(x)))).to.be.true;
        play(cake, 1);
      }
      expect(cake.listPieces()).to.have.length(2);
      const { nodes } = smallest(cake).geometry.shape;
      const isAtTopOfAxis = (_, at) => at % 3 === 0 && Math.hypot(nodes[at], nodes[at + 1] - TOP, nodes[at + 2]) < 0.1;
      expect(nodes.some(isAtTopOfAxis)).to.be.true;
    });
  }

  itInFull('leaves thin parallel slabs standing, and then takes the knife out of the way', async () => {
    const cake = await restingCake({ tool: 'knife' });
    for (const x of [380, 440, 500, 560, 620]) cake.cut({ x1: x, y1: 40, x2: x, y2: 640 });
    expect(rest(cake)).to.be.below(8);
    expect(cake.jelly.pieces.length).to.equal(6);
    for (const { id, body } of cake.jelly.pieces)
      expect(body.fit.matrix[4], `uprightness of slab ${id}`).to.be.above(0.97);
    expect(cake.describe(1).props[0].visible).to.be.false;
  });

  it('lands five quick strokes in order', async () => {
    const cake = await restingCake();
    for (const heading of [-1.3, -0.6, 0, 0.6, 1.3])
      expect(cake.cut(radialStroke(cake, heading)), `stroke at ${heading} rad`).to.be.true;
    rest(cake);
    expect(detailsOf(cake, 'cut').map(({ pieces }) => pieces)).to.deep.equal([1, 2, 3, 4, 5]);
  });

  itInFull('cuts wedge after wedge until the cake is gone', async () => {
    const cake = await restingCake();
    for (let count = 0; count < 7; count++) cake.wedge();
    rest(cake, 12);
    expect(reasons(cake)).to.deep.equal([]);
    cake.wedge();
    expect(reasons(cake)).to.deep.equal(['too-many']);
    const whole = restVolumeOf(cake);
    expect(cake.listPieces().map(({ restVolume }) => Math.round((80 * restVolume) / whole))).to.deep.equal(
      Array(8).fill(10),
    );
  });

  itInFull('refuses a stroke through nothing, along an old cut or past the cap, and changes nothing', async () => {
    const cake = await restingCake();
    const across = () => cake.cut(strokeBetween(cake, [-2, TOP, 0], [2, TOP, 0]));
    expect(cake.cut({ x1: 5, y1: 5, x2: 90, y2: 9 }), 'through nothing').to.be.false;
    expect(cake.cut({ x1: 500, y1: 300, x2: 500, y2: 300 }), 'of no length').to.be.false;
    expect(across(), 'across').to.be.true;
    expect(across(), 'across again').to.be.false;
    expect(reasons(cake)).to.deep.equal(['missed', 'missed', 'too-thin']);
    cutToCap(cake, 1);
    rest(cake);
    const before = cake.listPieces();
    cake.events.length = 0;
    cake.wedge();
    const [
      {
        center: [x, , z],
        max: [, top],
      },
    ] = before.toSorted((a, b) => b.restVolume - a.restVolume);
    cake.cut(strokeBetween(cake, [x, top, z - 2], [x, 0, z + 3]));
    play(cake, 1);
    expect(reasons(cake)).to.deep.equal(['too-many', 'too-many']);
    expect(cake.listPieces()).to.deep.equal(before);
  });

  // 18 is melted and thrown, and is the slowest to sleep. 9 is cold, and strays furthest from its rest volume.
  for (const seed of seedsOf(20, [9, 18])) {
    it(`stays sound through random cuts up to ten pieces, on seed ${seed}`, async () => {
      const cake = await restingCake({ seed, candles: 12 });
      const whole = restVolumeOf(cake);
      let lowest = 0;
      cutToCap(cake, seed, () => (lowest = Math.min(lowest, cake.jelly.bounds.min[1])));
      expect(rest(cake)).to.be.below(5);
      expect(cake.measure())
        .to.include({ pieces: 10, invertedTets: 0 })
        .and.have.property('volumeRatio')
        .closeTo(1, 0.05);
      const { bodies } = cake.jelly.world;
      const depths = bodies.flatMap((body) => bodies.map((other) => depthIn(body, other)));
      expect(Math.max(...depths), 'deepest overlap').to.be.below(0.05);
      expect(lowest, 'lowest node').to.equal(0);
      expect(cake.jelly.world.rescues, 'NaN rescues').to.equal(0);
      expect(restVolumeOf(cake) / whole).to.be.closeTo(1, 0.005);
      expect(cake.jelly.pieces).to.include.members(cake.fire.candles.all.map(({ attachment }) => attachment.piece));
    });
  }

  const ACTIONS = {
    'a cut with more waiting': (cake) => [cake.wedge(), cake.wedge()],
    'a pull': (cake) => drag(cake, [0, 2.3, 0.93], 200, 0, 0.2),
    'a drop': (cake) => cake.drop(),
    melting: (cake) => torchAt(cake, [0.5, 2.3, 0.8], 3),
    lighting: (cake) => cake.lightAll(),
    'a wish': (cake) => [cake.set({ lit: true }), cake.blow(1), cake.set({ lit: false })],
  };
  for (const [name, act] of Object.entries(ACTIONS)) {
    it(`gives one whole cake when it is reset during ${name}`, async () => {
      const [cake, fresh] = await Promise.all([restingCake(), makeCake()]);
      act(cake);
      play(cake, 0.3);
      cake.reset();
      for (const each of [cake, fresh]) play(each, 1.5);
      expect(cake.measure()).to.deep.equal(fresh.measure());
      expect(cake.parts.kernel.heap.bytesInUse).to.equal(fresh.parts.kernel.heap.bytesInUse);
    });
  }
});
