import { expect } from 'chai';
import { commonestColour } from '../../src/math/colour.ts';

const pixelsOf = (...runs) => new Uint8ClampedArray(runs.flatMap(([count, pixel]) => Array(count).fill(pixel).flat()));

describe('commonestColour', () => {
  const [RED, BLUE, CLEAR] = [
    [250, 10, 10, 255],
    [20, 60, 200, 255],
    [0, 0, 0, 0],
  ];

  it('gives the colour that covers most, and not the mean', () => {
    expect(commonestColour(pixelsOf([3000, RED], [4000, BLUE], [2000, CLEAR]))).to.deep.equal([20, 60, 200]);
  });

  it('gives nothing for a picture that is mostly clear, or empty', () => {
    expect(commonestColour(pixelsOf([3, RED], [5, CLEAR]))).to.equal(undefined);
    expect(commonestColour(pixelsOf())).to.equal(undefined);
  });
});
