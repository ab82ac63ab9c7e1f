import { expect } from 'chai';
import { init, parseWgsl, validate, writeGlsl } from 'naga-wasm';

const files = Object.keys(import.meta.glob('../../src/**/*.wgsl'));
const catalogues = import.meta.glob('../../src/toys/*/catalogue.ts', { eager: true });
// The jelly program has no anatomy until a toy links it.
const passes = import.meta.glob(['../../src/render/passes/*.wgsl', '!**/jelly.wgsl'], { query: '?shader', import: 'default', eager: true });

const looks = Object.values(catalogues).flatMap((exports) => Object.entries(exports).filter(([, value]) => value.code));
const programs = [...Object.entries(passes), ...looks, ...looks.flatMap(([name, { sprites }]) => (sprites ? [[`${name}.sprites`, sprites]] : []))];

/** Naga's own report points at the line. */
function explained(run) {
  try {
    return run();
  } catch (error) {
    throw new Error(error.formatted ?? error.message, { cause: error });
  }
}

describe('the shaders', () => {
  before(() => init());

  it('are all checked here', async () => {
    const sources = await Promise.all(files.map(async (file) => (await fetch(new URL(file, import.meta.url))).text()));
    const written = sources.flatMap((source) => [...source.matchAll(/@(?:vertex|fragment)\s+fn\s+(\w+)/g)].map(([, name]) => name));
    expect(written).not.to.be.empty;
    expect(programs.flatMap(([, { entries }]) => Object.keys(entries))).to.include.members(written);
  });

  for (const [name, { code, entries }] of programs) {
    it(`${name.split('/').at(-1)} passes naga, and every entry point translates to GLSL ES 3.0`, () => {
      const module = explained(() => parseWgsl(code));
      const info = explained(() => validate(module));
      expect(entries).not.to.be.empty;
      for (const [entryPoint, { stage }] of Object.entries(entries)) {
        const glsl = explained(() => writeGlsl(module, info, { version: '300 es', stage, entryPoint }));
        expect(glsl, entryPoint).to.match(/^#version 300 es\n/).and.not.to.include('#extension');
      }
    });
  }
});
