import { expect } from 'chai';
import { drawImage } from '../../../components/custom/image.ts';
import { regionsOf } from '../../../src/geometry/planar/regions.ts';
import { finish } from '../../../src/math/job.ts';
import { DISTANCE_BIAS, PICTURE_ROWS } from '../../../src/specimens/custom/constants.ts';
import { cast } from '../../../src/specimens/custom/index.ts';
import { canvasOf, holesIn, svgOf } from '../../support/artwork.js';
import { expectWatertight } from '../../support/meshes.js';
import { casesOf } from '../../support/seeds.js';

const fixture = async (name) => (await fetch(`/test/components/study/logos/${name}`)).blob();

async function draw(file) {
  const warnings = [];
  const run = (job) => Promise.resolve(finish(job));
  return { ...(await drawImage(new Blob([await file]), run, (message) => warnings.push(message))), warnings };
}

/** A picture of 400 by 300 pixels, as a file. */
function painted(paint, type = 'image/png') {
  const context = new OffscreenCanvas(400, 300).getContext('2d');
  paint((fillStyle) => Object.assign(context, { fillStyle }), context);
  return context.canvas.convertToBlob({ type });
}

/** Casts a file, and reads the jelly's colours as the shader does. Its parts are listed in reading order. */
async function castLogo(file, pose) {
  const artwork = await draw(file);
  const { geometries, places, specimen } = finish(cast(artwork, pose));
  const { width, height, texels, scale } = specimen.artwork;
  const top = height / PICTURE_ROWS,
    rows = height - top;
  const colourAt = (x, y) => [...texels.subarray(((top + y) * width + x) * 4, ((top + y) * width + x) * 4 + 3)];
  const isJelly = (x, y) => texels[((y >> 1) * width + (x >> 1)) * 4] < DISTANCE_BIAS * 255;
  const parts = geometries
    .map((geometry, index) => {
      const [x, , z] = geometry.shape.centre;
      const colour = colourAt(Math.round((x * scale[0] + 0.5) * width), Math.round((z * scale[1] + 0.5) * rows));
      return { geometry, colour, z, holes: holesIn(geometry), letter: places[index].letter };
    })
    .toSorted((a, b) => a.letter - b.letter);
  /** The number of separate marks of some colour within the jelly, from a depth on. */
  const marksOf = (matches, from = -Infinity) => {
    const mask = Uint8Array.from({ length: width * rows }, (_, at) => {
      const [x, y] = [at % width, Math.floor(at / width)];
      return (y / rows - 0.5) / scale[1] > from && isJelly(x, y) && matches(colourAt(x, y));
    });
    return finish(regionsOf(mask, width, true)).length;
  };
  return { parts, marksOf, warnings: artwork.warnings };
}

const isDark = ([red, green, blue]) => red < 120 && green < 130 && blue < 140;
const isWhite = (colour) => Math.min(...colour) > 190;

function expectColours(parts, colours) {
  expect(parts).to.have.length(colours.length);
  for (const [index, colour] of colours.entries())
    for (const [channel, level] of colour.entries()) expect(parts[index].colour[channel]).to.be.closeTo(level, 12);
}

const LOGOS = {
  'four-tiles.jpg': ({ parts }) =>
    expectColours(parts, [
      [123, 47, 247],
      [0, 168, 150],
      [239, 71, 111],
      [247, 140, 30],
    ]),
  'app-tile.jpg': ({ parts, marksOf }) => {
    expect(parts.map(({ holes }) => holes)).to.deep.equal([0]);
    expect(marksOf(isWhite), 'white letters').to.equal(2);
    expect(
      marksOf(([red, green]) => red < 100 && green > 100),
      'the tile, and the middle of the o',
    ).to.equal(2);
  },
  'on-gradient.jpg': ({ parts }) =>
    expectColours(parts, [
      [255, 210, 63],
      [59, 206, 172],
    ]),
  'name-below.png': ({ parts, marksOf }) => {
    expect(parts.map(({ holes }) => holes)).to.deep.equal([0, 0]);
    expect(marksOf(isDark)).to.equal('marmalades'.length);
  },
  'tagline.png': ({ parts, marksOf }) => {
    expect(parts, 'a disc, six letters, a dot and a bar').to.have.length(9);
    const bar = Math.max(...parts.map(({ z }) => z));
    // The line has 31 characters and three dots, and its r and v touch in the file.
    expect(marksOf(isDark, bar - 0.35)).to.equal(33);
  },
  'stripes.svg': ({ parts, marksOf }) => {
    expect(parts).to.have.length(1);
    expect(marksOf(([red]) => red < 100)).to.equal(36);
  },
  'copied-from-html.svg': ({ parts }) => expectColours(parts, [[230, 57, 70]]),
};

const dots = (count, place) =>
  Array.from({ length: count }, (_, index) => `<circle transform="${place(index)}" r="2" fill="#111"/>`).join('');

describe('a logo', () => {
  for (const pose of casesOf({ all: ['flat', 'stand'], quick: ['flat'] }))
    for (const [name, check] of Object.entries(LOGOS)) {
      it(`${name} is cast as it is drawn, with no warning (${pose})`, async () => {
        const logo = await castLogo(fixture(name), pose);
        check(logo);
        expect(logo.warnings).to.deep.equal([]);
      });
    }

  const OTHERS = {
    'a ring of 40 dots round a disc keeps the disc, and every dot': async () => {
      const ring = dots(40, (index) => `rotate(${index * 9} 50 50) translate(50 6)`);
      const { parts, marksOf } = await castLogo(svgOf(`<circle cx="50" cy="50" r="25" fill="#e33"/>${ring}`));
      expect([parts.length, marksOf(isDark)]).to.deep.equal([2, 40]);
      for (const { geometry } of parts) expectWatertight(geometry.skin.triangles);
    },
    'an SVG that is one coloured square keeps that as its tile': async () => {
      const tile = '<path d="M0 0h100v100H0z" fill="#fd3"/><path d="M50 50h12v40H50zM70 50h12v40H70z"/>';
      const { parts, marksOf } = await castLogo(svgOf(tile, 'viewBox="0 0 100 100"'));
      expect([parts.length, marksOf(isDark)]).to.deep.equal([1, 2]);
    },
    'a white name stays legible in a darker bar': async () => {
      const name = Array.from({ length: 20 }, (_, index) => `M${10 + index * 4} 80h1.5v8h-1.5z`).join('');
      const { parts, marksOf } = await castLogo(
        svgOf(`<circle cx="50" cy="38" r="38" fill="#e33"/><path d="${name}" fill="#fff"/>`),
      );
      expect([parts.length, marksOf(isWhite)]).to.deep.equal([2, 20]);
    },
    'a disc on a radial gradient is only the disc': async () => {
      const file = painted((fill, context) => {
        const glow = context.createRadialGradient(200, 150, 0, 200, 150, 260);
        for (const [stop, colour] of ['#fff', '#7ab'].entries()) glow.addColorStop(stop, colour);
        fill(glow).fillRect(0, 0, 400, 300);
        context.arc(100, 150, 50, 0, 2 * Math.PI);
        fill('#c21').fill();
      }, 'image/jpeg');
      expectColours((await castLogo(file)).parts, [[204, 34, 17]]);
    },
  };
  for (const [name, check] of casesOf({ all: Object.entries(OTHERS), quick: [] })) it(name, check);

  describe('as an SVG copied from a page', () => {
    const PATH = 'M2 2h9v20H2z';
    const COPIES = {
      'an undeclared xlink': `<svg viewBox="0 0 24 24"><defs><path id="a" d="${PATH}"/></defs><use xlink:href="#a"/></svg>`,
      'a BOM, a blank line and a declaration': `\uFEFF\r\n<?xml version="1.0"?>\r\n${svgOf(`<path d="${PATH}"/>`, 'viewBox="0 0 24 24"')}`,
      'HTML entities and currentColor': `<svg viewBox="0 0 24 24"><title>A&nbsp;&copy; B & C</title><path fill="currentColor" d="${PATH}"/></svg>`,
      'a link round it, and a framework’s attributes': `<a href="/"><svg viewBox="0 0 24 24" @click="go" :class=big hidden-x><path sketch:type="a" d="${PATH}"></path></svg></a>`,
      'a lower-case viewbox': svgOf(`<path d="${PATH}" transform="scale(100)"/>`, 'viewbox="0 0 2400 2400"'),
    };
    for (const [name, markup] of Object.entries(COPIES)) {
      it(`with ${name} is drawn as the strict file is`, async () => {
        const { pixels } = await draw(svgOf(`<path d="${PATH}"/>`, 'viewBox="0 0 24 24"'));
        const copy = await draw(markup);
        expect([copy.pixels.width, copy.pixels.height, copy.warnings]).to.deep.equal([pixels.width, pixels.height, []]);
        expect(copy.pixels.data.every((level, at) => Math.abs(level - pixels.data[at]) < 8)).to.be.true;
      });
    }

    it('is refused if it is a whole page, which only has an icon somewhere', async () => {
      const page = `<!doctype html><title>Not found</title><svg viewBox="0 0 24 24"><path d="${PATH}"/></svg>`;
      expect(await draw(page).catch(({ key }) => key)).to.equal('sourceUndecodable');
    });
  });

  const WARNED = {
    'a picture that an SVG links to': [() => svgOf('<path d="M0 0h50v50z"/><image href="photo.png"/>'), /photo\.png/],
    'a line too pale to cast': [
      () =>
        painted((fill) => {
          fill('#fff').fillRect(0, 0, 400, 300);
          fill('#111').fillRect(50, 50, 300, 100);
          fill('#e2e2e2').fillRect(50, 220, 300, 10);
        }),
      /too faint/,
    ],
    'a speck': [() => canvasOf('M20 20h40v40H20zM90 5h.6v.6H90z').convertToBlob(), /too small/],
    'a busy background': [
      () =>
        painted((fill) => {
          for (let stripe = 0; stripe < 10; stripe++)
            fill(`hsl(${stripe * 100} 80% 40%)`).fillRect(stripe * 40, 0, 40, 300);
        }),
      /background.*all of it is cast/,
    ],
  };
  for (const [name, [make, cause]] of Object.entries(WARNED)) {
    it(`gets one warning for ${name}`, async () => {
      const { warnings } = await draw(make());
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(cause);
    });
  }
});
