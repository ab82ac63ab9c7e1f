import { expect } from 'chai';
import { constantsAsWgsl } from '../../scripts/shaders/constants.ts';
import { compileLibrary } from '../../scripts/shaders/library.ts';
import { linkProgram } from '../../scripts/shaders/link.ts';
import { glslOf } from '../../scripts/shaders/naga.ts';
import { readSources } from '../../scripts/shaders/sources.ts';
import { everySpecimen } from '../support/specimens.js';
import { casesOf } from '../support/seeds.js';

const sources = await readSources();
const adding = (files) => new Map([...sources, ...Object.entries(files)]);
const failureOf = (promise) =>
  promise.then(
    () => 'no failure',
    ({ message }) => message,
  );

describe('every specimen', () => {
  for (const toy of casesOf({ all: ['study', 'press'], quick: ['study'] })) {
    it(`has a valid program in the ${toy}, whose media are the ones that its varieties give`, async () => {
      const specimens = everySpecimen();
      const { wgsl } = await compileLibrary(
        sources,
        toy,
        specimens.map(({ anatomy }) => anatomy),
      );
      for (const { anatomy, varieties } of specimens) {
        const { fields } = wgsl.shaders[wgsl.programs[`${toy}/${anatomy}`]['jelly.frag']].uniforms.media;
        const floats = Object.fromEntries(Object.entries(fields).map(([name, [, bytes]]) => [name, bytes / 4]));
        for (const { media } of Object.values(varieties)) {
          const given = Object.fromEntries(Object.entries(media).map(([name, { length }]) => [name, length]));
          expect(given, anatomy).to.deep.equal(floats);
        }
      }
    });
  }
});

describe('a program', () => {
  it('holds its own anatomy and no other', async () => {
    const orange = (await linkProgram(sources, 'study', 'whole-orange')).get('jelly.frag');
    expect(orange).to.include('orangeLayers').and.not.include('melonLayers');
  });

  it('takes a hook from its specimen first, then from its toy, then from the defaults', async () => {
    const leakIn = async (files) =>
      /const LEAK = ([\d.]+)/.exec((await linkProgram(adding(files), 'study', 'probe')).get('jelly.frag'))[1];
    const ofToy = { 'toys/study/probe.wgsl': 'const LEAK = 0.111;' };
    expect(await leakIn({})).to.equal('0.28');
    expect(await leakIn(ofToy)).to.equal('0.111');
    expect(await leakIn({ ...ofToy, 'specimens/probe/anatomy.wgsl': 'const LEAK = 0.222;' })).to.equal('0.222');
  });

  it('is refused, with the cause, for a hook that is given twice or does not exist', async () => {
    const twice = { 'specimens/probe/a.wgsl': 'const LEAK = 0.1;', 'specimens/probe/b.wgsl': 'const LEAK = 0.2;' };
    expect(await failureOf(linkProgram(adding(twice), 'study', 'probe'))).to.match(
      /a\.wgsl and .*b\.wgsl declare LEAK/,
    );
    const unknown = { 'specimens/probe/a.wgsl': 'import hooks::misspelt;' };
    expect(await failureOf(linkProgram(adding(unknown), 'study', 'probe'))).to.include('"misspelt"');
  });
});

describe('the GLSL, for the sake of drivers with known faults,', async () => {
  const { wgsl, glsl } = await compileLibrary(sources, 'cake', ['rainbow-cake']);
  const glslFor = (stage) => glsl[wgsl.programs['cake/rainbow-cake'][stage]];

  it('passes no input of a sharp stage through a struct, which Adreno keeps at 16 bits', () => {
    for (const stage of ['jelly', 'rear', 'back-face', 'prop', 'prop-behind', 'floor-behind', 'tone-map', 'wire']) {
      expect(glslFor(`${stage}.frag`), stage).to.match(/vec\d \w+ ?= ?_vs2fs_location0;/);
      expect(glslFor(`${stage}.frag`), stage).not.to.match(/[A-Z]\w+\([^;]*(gl_FragCoord|_vs2fs_)/);
    }
  });

  it('gives the long array of inclusions a block to itself, which Direct3D needs', () => {
    expect(glslFor('jelly.frag')).to.match(/uniform \w+ ?\{vec4 \w+\[\d{3}\];\}/);
  });

  it('takes its derivatives before it discards', () => {
    const main = glslFor('rear.frag').split('void main')[1];
    expect(main)
      .to.match(/surfaceAt\(.*discard/s)
      .and.not.match(/discard.*surfaceAt\(/s);
  });
});

describe('the translation to GLSL', () => {
  it('takes ordinary WGSL, and keeps its brackets and signs', () => {
    const glsl = glslOf(
      `@fragment fn main(@location(0) at: vec3f) -> @location(0) vec4f {
        var list = array(1, 2, 3);
        var sum = at.x - (at.y - at.z) - -at.x;
        switch list[u32(at.x)] { case 1: { sum *= 1e-16; } default: {} }
        if sum > 2 { sum = 2; }
        return vec4f(select(at, vec3f(sum), at > vec3f(0)), 1);
      }`,
      'fragment',
    );
    expect(glsl)
      .to.match(/at\.x ?-\(at\.y ?- ?at\.z\)/)
      .and.include('1e-16')
      .and.not.include('--');
  });

  it('shows the line of a fault', () => {
    expect(() => glslOf('@fragment fn main() { let a = misspelt; }', 'fragment')).to.throw('let a = misspelt');
  });
});

describe('a constants.ts', () => {
  it('reaches WGSL as floats and vectors, with its objects taken apart', async () => {
    const wgsl = await constantsAsWgsl(`${process.cwd()}/src/toys/cake/constants.ts`);
    expect(wgsl.split('\n')).to.include.members([
      'const MAX_CANDLES = 12.0;',
      'const PLATE_TABLE = -0.07;',
      'const DARK_BACKDROP = vec3f(45.0, 32.0, 25.0);',
    ]);
  });
});

describe('the WGSL, which the formatter cannot read,', () => {
  it('keeps within 120 columns', () => {
    const long = [...sources].filter(([, text]) => /^.{121}/m.test(text)).map(([file]) => file);
    expect(long).to.deep.equal([]);
  });
});
