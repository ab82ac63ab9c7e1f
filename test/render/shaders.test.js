import { expect } from 'chai';
import { init, parseWgsl, validate } from 'naga-wasm';
import { glslOf, wgslOf } from '../../src/render/gpu/shader-source.ts';

const files = Object.keys(import.meta.glob('../../src/**/*.wgsl'));
const catalogues = import.meta.glob('../../src/toys/*/catalogue.ts', { eager: true });
// The jelly program has no anatomy until a toy links it.
const passes = import.meta.glob(['../../src/render/passes/*.wgsl', '!**/jelly.wgsl'], {
  query: '?shader',
  import: 'default',
  eager: true,
});

const looks = Object.values(catalogues).flatMap((exports) =>
  Object.entries(exports).filter(([, value]) => value.source),
);
const programs = [
  ...Object.entries(passes),
  ...looks,
  ...looks.flatMap(([name, { sprites }]) => (sprites ? [[`${name}.sprites`, sprites]] : [])),
];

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
    const written = sources.flatMap((source) =>
      [...source.matchAll(/@(?:vertex|fragment)\s+fn\s+(\w+)/g)].map(([, name]) => name),
    );
    expect(written).not.to.be.empty;
    expect(programs.flatMap(([, { entries }]) => Object.keys(entries))).to.include.members(written);
  });

  for (const [name, shader] of programs) {
    it(`${name.split('/').at(-1)} passes naga, which is Firefox’s compiler, and every entry point compiles as GLSL`, () => {
      explained(() => validate(parseWgsl(wgslOf(shader))));
      const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
      expect(shader.entries).not.to.be.empty;
      for (const entry of Object.keys(shader.entries)) {
        const stage = gl.createShader(entry.endsWith('Vertex') ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
        gl.shaderSource(stage, glslOf(shader, entry));
        gl.compileShader(stage);
        expect(gl.getShaderParameter(stage, gl.COMPILE_STATUS), `${entry}: ${gl.getShaderInfoLog(stage)}`).to.be.true;
      }
    });
  }
});
