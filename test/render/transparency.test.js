import { expect } from 'chai';
import { mount } from '../support/element.js';
import { drawOnlyPhotographs } from '../support/gpu.js';
import { photograph } from '../support/pixels.js';
import { casesOf } from '../support/seeds.js';

const [WIDTH, HEIGHT] = [210, 140];
const TOYS = {
  word: { text: 'Hi', pose: 'stand', colors: '#f26, #39f' },
  slice: {},
  press: { tag: 'jelly-press' },
  cake: { tag: 'jelly-cake', lit: '' },
};

const alphasOf = ({ data }) => data.filter((_, at) => at % 4 === 3);
const borderOf = (alphas) =>
  alphas.filter((_, at) => [0, WIDTH - 1].includes(at % WIDTH) || at < WIDTH || at >= WIDTH * (HEIGHT - 1));
const shareOf = (alphas, test) => alphas.filter(test).length / alphas.length;

describe('a transparent backdrop', () => {
  before(() => drawOnlyPhotographs());

  for (const name of casesOf({ all: Object.keys(TOYS), quick: ['word'] })) {
    it(`gives the ${name} a solid body, a soft shadow and no box, alike on both back ends`, async () => {
      const toy = await mount({
        ...TOYS[name],
        style: `width: ${WIDTH}px; height: ${HEIGHT}px; --jelly-backdrop: transparent`,
      });
      await toy.advance(3);
      const picture = await photograph(toy);
      const alphas = alphasOf(picture);
      expect(Math.max(...borderOf(alphas)), 'alpha at the edge').to.equal(0);
      expect(
        shareOf(alphas, (alpha) => alpha === 0),
        'clear',
      ).to.be.above(0.3);
      expect(
        shareOf(alphas, (alpha) => alpha > 200),
        'solid',
      ).to.be.above(0.12);
      expect(
        shareOf(alphas, (alpha) => alpha > 8 && alpha < 120),
        'shadow',
      ).to.be.above(0.02);
      if (name === 'word') {
        const [first, second] = toy
          .getPieces()
          .toSorted((a, b) => a.center[0] - b.center[0])
          .map(({ center }) => picture.at(toy.project(center)));
        expect(
          [first.indexOf(Math.max(...first)), second.indexOf(Math.max(...second))],
          'red, then blue',
        ).to.deep.equal([0, 2]);
      }
      toy.renderer = 'webgl2';
      const other = alphasOf(await photograph(toy));
      expect(alphas.reduce((sum, alpha, at) => sum + Math.abs(alpha - other[at]), 0) / alphas.length).to.be.below(1);
    });
  }
});
