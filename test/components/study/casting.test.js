import { expect } from 'chai';
import { drawImage } from '../../../components/custom/image.ts';
import { drawWords } from '../../../components/custom/lettering.ts';
import { finish } from '../../../src/math/job.ts';
import { cast } from '../../../src/specimens/custom/index.ts';
import { canvasOf, castPath, holesIn, svgOf } from '../../support/artwork.js';
import { dot, expectWatertight, pointsOf } from '../../support/meshes.js';
import { withoutFeature } from '../../support/old-browser.js';
import { afterTest } from '../../support/stubs.js';
import { deepestOverlap, makeStudy, playToCap, restingStudy, run, settle, strokeThrough } from '../../support/study.js';

const castWords = async (text, family = 'serif') => finish(cast(await drawWords(text, { family })));
const castFile = async (file) => finish(cast(await drawImage(file, (job) => Promise.resolve(finish(job)))));
const totalVolume = (study) => study.listPieces().reduce((sum, { restVolume }) => sum + restVolume, 0);

/** A frame, a bar to its right, and a square below that. No turn or mirror of it is the same. */
const LOGO = 'M20 30h30v30H20zM29 39h12v12H29zM58 30h22v9H58zM68 48h12v12H68z';

/** Each part's holes, and its middle as a share of the framed width. */
const likenessOf = ({ geometries, specimen: { framing } }) =>
  geometries
    .map((geometry) => [
      holesIn(geometry),
      geometry.shape.centre[0] / framing.halfWidth,
      geometry.shape.centre[2] / framing.halfWidth,
    ])
    .toSorted((a, b) => a[1] - b[1])
    .flat();

const TITAN = 'url(/node_modules/@fontsource/titan-one/files/titan-one-latin-400-normal.woff2)';
const SERIF = 'local("Liberation Serif"), local("DejaVu Serif"), local("Times New Roman")';

function addFace(family, source, weight = '400') {
  const face = new FontFace(family, source, { weight });
  document.fonts.add(face);
  afterTest(() => document.fonts.delete(face));
}

const inkOf = async (font) =>
  (await drawWords('WOBLI', { isChosen: true, ...font })).pixels.data.reduce((sum, value) => sum + value, 0);

describe('a word’s font', () => {
  it('is never given a synthesised bold', async () => {
    addFace('Titan', TITAN);
    const regular = await inkOf({ family: 'Titan', weight: 400 });
    for (const weight of [undefined, 700, 900]) expect(await inkOf({ family: 'Titan', weight })).to.equal(regular);
  });

  it('is an installed font’s own bold, unless a weight is given', async () => {
    const bold = await inkOf({ family: 'monospace', weight: 700 });
    expect(await inkOf({ family: 'monospace' })).to.equal(bold);
    expect(await inkOf({ family: 'monospace', weight: 400 })).to.be.below(bold * 0.9);
  });

  it('is the regular face of a family whose next is heavier than 700', async () => {
    addFace('Two Faces', SERIF);
    addFace('Two Faces', TITAN, '900');
    const family = '"Two Faces", serif';
    const regular = await inkOf({ family, weight: 400 });
    expect(await inkOf({ family })).to.equal(regular);
    expect(await inkOf({ family, weight: 900 })).not.to.equal(regular);
  });

  for (const pose of ['flat', 'stand']) {
    it(`in Titan One keeps the letters of "WOBLI" apart, and the counters of its O and B (${pose})`, async () => {
      addFace('Titan', TITAN);
      const { geometries } = finish(cast(await drawWords('WOBLI', { family: 'Titan', isChosen: true }), pose));
      const holes = geometries.toSorted((a, b) => a.shape.centre[0] - b.shape.centre[0]).map(holesIn);
      expect(holes).to.deep.equal([0, 1, 2, 0, 0]);
    });
  }
});

describe('a custom jelly', () => {
  for (const family of ['serif', 'sans-serif']) {
    it(`in ${family} makes "OK" two bodies, with the O's hole, and "C" one`, async () => {
      const [ok, c] = [await castWords('OK', family), await castWords('C', family)];
      expect(
        [ok, c].map(({ geometries }) =>
          geometries.toSorted((a, b) => a.shape.centre[0] - b.shape.centre[0]).map(holesIn),
        ),
      ).to.deep.equal([[1, 0], [0]]);
      for (const { skin } of ok.geometries) expectWatertight(skin.triangles);
    });
  }

  for (const [text, least] of Object.entries({
    Jelly: 5,
    Größe: 7,
    '8%': 2,
    'Hello world': 10,
    Привет: 6,
    مرحبا: 2,
    '❤️': 1,
  })) {
    it(`"${text}" lands with its parts in place, and sleeps within 6 s`, async () => {
      const casting = await castWords(text),
        study = await makeStudy({ casting });
      expect(settle(study)).to.be.below(6);
      expect(study.measure().pieces).to.be.at.least(least);
      expect(study.measure().invertedTets).to.equal(0);
      for (const [index, { center }] of study.listPieces().entries()) {
        const { centre } = casting.geometries[index].shape;
        expect(Math.hypot(center[0] - centre[0], center[1] - centre[1], center[2] - centre[2])).to.be.below(0.12);
      }
    });
  }

  it('counts a letter with its accent, or an emoji, as one character where there is no segmenter', async () => {
    withoutFeature(Intl, 'Segmenter');
    const outcomes = ['g\u0303'.repeat(24), '😀'.repeat(24), 'i'.repeat(25)].map((text) =>
      drawWords(text, { family: 'serif' }).then(
        () => 'drawn',
        ({ key }) => key,
      ),
    );
    expect(await Promise.all(outcomes)).to.deep.equal(['drawn', 'drawn', 'sourceTooLong']);
  });

  it('has a round outline and a top without creases, from a circle', () => {
    const [{ skin }] = castPath(
      'M10 50a40 40 0 1 0 80 0a40 40 0 1 0-80 0M28 50a22 22 0 1 0 44 0a22 22 0 1 0-44 0',
    ).geometries;
    const points = pointsOf(skin.positions),
      normals = pointsOf(skin.normals);
    const outer = points
      .map((point, index) => [Math.hypot(point[0], point[2]), point, normals[index]])
      .filter(([radius, [, y]]) => radius > 1.5 && y > 0.1 && y < 0.22);
    const radii = outer.map(([radius]) => radius);
    expect(Math.max(...radii) - Math.min(...radii)).to.be.below(0.015);
    expect(
      Math.min(...outer.map(([radius, point, normal]) => (point[0] * normal[0] + point[2] * normal[2]) / radius)),
    ).to.be.above(0.99);
    const onTop = pointsOf(skin.triangles).filter(([a]) => points[a][1] > 0.2);
    expect(Math.min(...onTop.map(([a, b]) => dot(normals[a], normals[b])))).to.be.above(0.93);
  });

  it('keeps a slit two pixels wide open, and runs no edge of the lattice across it', () => {
    const [
      {
        shape: { nodes, edges },
        embedding,
        skin,
      },
      ...others
    ] = castPath('M30 10h19.65v70h.7V10H70v85H30z').geometries;
    const points = pointsOf(nodes),
      isBeside = ([, , z]) => z < 0.6;
    expect(others).to.be.empty;
    expect(
      Array.from({ length: edges.length / 2 }, (_, edge) => [
        points[edges[edge * 2]],
        points[edges[edge * 2 + 1]],
      ]).filter(([a, b]) => isBeside(a) && a[0] * b[0] < 0),
    ).to.be.empty;
    expect(
      pointsOf(skin.positions).filter(
        (point, vertex) =>
          isBeside(point) &&
          embedding.nodes.subarray(vertex * 4, vertex * 4 + 4).some((node) => points[node][0] * point[0] < 0),
      ),
    ).to.be.empty;
  });

  it('thickens a hairline until it stands level, drops a speck and fills a pinhole', async () => {
    // The hairline is half a pixel thick.
    const casting = castPath('M20 20h40v40H20zM40 40h.5v.5H40zM20 75h60v.17H20zM90 5h.6v.6H90z'),
      { geometries } = casting;
    expect((await restingStudy({ casting })).jelly.pieces[1].body.fit.matrix[4]).to.be.above(0.998);
    expect(geometries.map(holesIn)).to.deep.equal([0, 0]);
    const across = pointsOf(geometries[1].skin.positions).map(([, , z]) => z);
    expect(Math.max(...across) - Math.min(...across)).to.be.within(0.22, 0.3);
  });

  for (const [text, angle, pieces] of [
    ['O', 0.3, 2],
    ['C', Math.PI / 2, 3],
  ]) {
    it(`a cut through "${text}" makes ${pieces} pieces, which part`, async () => {
      const study = await restingStudy({ casting: await castWords(text, 'sans-serif') });
      const before = totalVolume(study);
      expect(study.cut(strokeThrough(study, [0.2, 0.45, 0], angle, 3))).to.be.true;
      expect(settle(study)).to.be.below(6);
      expect(study.events[0].detail).to.deep.include({ pieces, removed: [1] });
      expect(totalVolume(study) / before).to.be.within(0.97, 1.001);
      expect(study.world.contacts.list.count).to.equal(0);
    });
  }

  it('takes a stroke along the whole of a long word', async () => {
    const study = await restingStudy({ casting: await castWords('Congratulations') });
    expect(study.plan(strokeThrough(study, [0, 0.45, 0], 0, 10)).splits.length).to.be.above(10);
  });

  it('refuses a stroke whose several pieces would pass the cap', async () => {
    const casting = await castWords('C', 'sans-serif');
    const study = await restingStudy({ casting: { ...casting, specimen: { ...casting.specimen, maxPieces: 2 } } });
    expect(study.plan(strokeThrough(study, [0.2, 0.45, 0], Math.PI / 2, 3))).to.equal('too-many');
  });

  it('is cut and thrown to its cap with its skin whole, and then sleeps', async () => {
    const study = await restingStudy({ casting: castPath(LOGO) });
    const before = totalVolume(study);
    playToCap(study, 1);
    expect(settle(study)).to.be.below(8);
    run(study, 0.1);
    expect(study.measure()).to.include({ pieces: 24, invertedTets: 0 });
    expect(study.world.rescues, 'NaN rescues').to.equal(0);
    expect(totalVolume(study) / before, 'volume kept').to.be.above(0.88);
    expect(deepestOverlap(study), 'deepest overlap').to.be.below(0.06);
    for (const piece of study.jelly.pieces) {
      const points = pointsOf(piece.skinnedPositions());
      expect(
        Math.max(
          ...pointsOf(piece.geometry.skin.triangles).map(([a, b]) =>
            Math.hypot(...points[a].map((place, axis) => place - points[b][axis])),
          ),
        ),
      ).to.be.below(0.2);
    }
  });

  describe('from a file', () => {
    let expected;
    before(() => {
      expected = likenessOf(castPath(LOGO));
      expect([expected[0], expected[3], expected[6]], 'holes').to.deep.equal([1, 0, 0]);
    });

    const PATH = `<path fill-rule="evenodd" d="${LOGO}"/>`;
    const text = (...parts) => new Blob(parts);
    const FILES = {
      'an icon with only a viewBox, in currentColor': () =>
        text(svgOf(PATH, 'viewBox="0 0 100 100" fill="currentColor"')),
      'an icon sized in ems': () => text(svgOf(PATH, 'width="1em" height="1em" viewBox="0 0 100 100"')),
      'an SVG with a size and no viewBox': () => text(svgOf(PATH, 'width="100" height="100"')),
      'an SVG sized in percentages': () => text(svgOf(PATH, 'width="100%" height="100%" viewBox="0 0 200 100"')),
      'a small drawing on a huge page': () =>
        text(
          '\uFEFF<?xml version="1.0" encoding="UTF-8"?>\r\n',
          svgOf(
            `<g transform="translate(60 90) scale(.5)">${PATH}</g>`,
            'width="2100mm" height="2970mm" viewBox="0 0 210 297"',
          ),
        ),
      'an export with a doctype, classes, a white page and a foreign object': () =>
        text(
          '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns "urn:example">]>',
          svgOf(
            `<style>.a{fill:#fff}.b{fill:#06c}</style><rect class="a" width="100" height="100"/><switch><foreignObject requiredExtensions="&ns;" width="1" height="1"/><g class="b">${PATH}</g></switch>`,
            'viewBox="0 0 100 100"',
          ),
        ),
      'an SVG in UTF-16': () => text(Uint16Array.from(`\uFEFF${svgOf(PATH)}`, (letter) => letter.charCodeAt(0))),
      'a white PNG': () => canvasOf(LOGO, { colour: 'white' }).convertToBlob(),
      'a faint, small PNG': () => canvasOf(LOGO, { size: 50, colour: '#00f4' }).convertToBlob(),
      'a PNG with a drop shadow': () => {
        const context = new OffscreenCanvas(300, 300).getContext('2d');
        Object.assign(context, {
          shadowColor: '#0008',
          shadowBlur: 14,
          shadowOffsetX: 14,
          shadowOffsetY: 14,
        }).drawImage(canvasOf(LOGO), 0, 0);
        return context.canvas.convertToBlob();
      },
      'a WebP': () => canvasOf(LOGO).convertToBlob({ type: 'image/webp' }),
      'a rough JPEG on white': () =>
        canvasOf(LOGO, { background: 'white' }).convertToBlob({ type: 'image/jpeg', quality: 0.4 }),
      'a large JPEG, light on dark': () =>
        canvasOf(LOGO, { size: 2000, background: '#123', colour: 'white' }).convertToBlob({ type: 'image/jpeg' }),
    };
    for (const [name, make] of Object.entries(FILES)) {
      it(`${name} gives the shape that it shows`, async () => {
        const likeness = likenessOf(await castFile(await make()));
        expect(likeness).to.have.length(expected.length);
        for (const [index, figure] of likeness.entries()) expect(figure).to.be.closeTo(expected[index], 0.03);
      });
    }
  });
});
