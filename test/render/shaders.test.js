import { expect } from 'chai';
import { Program } from '../../src/render/gpu/program.ts';
import { rainbowCake } from '../../src/specimens/rainbow-cake/index.ts';
import { CAKE_PROGRAMS } from '../../src/toys/cake/catalogue.ts';
import { GUMMIES, PRESS_PROGRAMS } from '../../src/toys/press/catalogue.ts';
import { SPECIMENS, STUDY_PROGRAMS } from '../../src/toys/study/catalogue.ts';

const PROGRAMS = [
  ...[...Object.values(SPECIMENS).map(({ anatomy }) => anatomy), 'custom', 'sculpture'].map((anatomy) => [
    STUDY_PROGRAMS,
    anatomy,
  ]),
  ...Object.values(GUMMIES).map(({ anatomy }) => [PRESS_PROGRAMS, anatomy]),
  [CAKE_PROGRAMS, rainbowCake.anatomy],
];
const STAGES = Object.keys(import.meta.glob('../../src/**/*.{vert,frag}.wgsl', { query: '?raw' }));

describe('the built shaders', () => {
  let gl, device;
  const checked = new Set();

  before(async () => {
    gl = new OffscreenCanvas(1, 1).getContext('webgl2');
    device = await (await navigator.gpu.requestAdapter()).requestDevice();
  });

  after(() => device.destroy());

  it('are all checked here', () => {
    const built = PROGRAMS.flatMap((each) => Object.keys(new Program(...each).shaders));
    expect(STAGES).not.to.be.empty;
    expect(built).to.include.members(STAGES.map((file) => /([^/]+)\.wgsl$/.exec(file)[1]));
  });

  for (const [programs, anatomy] of PROGRAMS) {
    it(`for the ${anatomy} in the ${programs.toy} compile as WGSL and as GLSL`, async () => {
      const program = new Program(programs, anatomy);
      for (const [name, { id, wgsl }] of Object.entries(program.shaders)) {
        if (checked.has(id)) continue;
        const { messages } = await device.createShaderModule({ code: wgsl }).getCompilationInfo();
        expect(
          messages.map(({ message }) => message),
          name,
        ).to.deep.equal([]);
        const stage = gl.createShader(name.endsWith('.vert') ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
        gl.shaderSource(stage, await program.glslOf(name));
        gl.compileShader(stage);
        expect(gl.getShaderParameter(stage, gl.COMPILE_STATUS), `${name}: ${gl.getShaderInfoLog(stage)}`).to.be.true;
        checked.add(id);
      }
    });
  }
});
