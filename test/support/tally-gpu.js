const TEXEL_BYTES = { rgba32float: 16, rgba16float: 8, rgba8unorm: 4, depth24plus: 4 };
const nothing = () => {};

/** A `Gpu` that draws nothing. It counts the bytes that are alive, and refuses a number that is not finite. */
export class TallyGpu {
  kind = 'webgpu';
  screenFlip = 1;
  bytes = 0;
  draw = nothing;
  submit = nothing;
  createPipeline = async (spec) => ({ spec });
  createDraw = (pipeline) => ({ pipeline });
  createTarget = () => ({ begin: nothing });
  createUniformBuffer = (bytes) => this.#hold(bytes);
  createMesh = (vertices, lists) =>
    this.#hold(lists.reduce((sum, { byteLength }) => sum + byteLength, vertices.byteLength));
  createScreen = () => ({
    ...this.createTexture('rgba8unorm'),
    begin: nothing,
    keep: nothing,
    setTransparent: nothing,
  });

  createTexture(format, samples = 1) {
    const texture = this.#hold(0);
    return { ...texture, resize: (width, height) => texture.weigh(width * height * samples * TEXEL_BYTES[format]) };
  }

  #hold(firstBytes) {
    let held = 0;
    const weigh = (bytes) => {
      this.bytes += bytes - held;
      held = bytes;
    };
    weigh(firstBytes);
    return { weigh, destroy: () => weigh(0), write: refuseNaN };
  }
}

function refuseNaN(numbers) {
  let sum = 0;
  for (let at = 0; at < numbers.length; at++) sum += numbers[at];
  if (!Number.isFinite(sum)) throw new Error('A number that is not finite was sent to the GPU.');
}
