import { restingStudy, run } from './study.js';

/** The linear map that best fits a body's deformation, in its rest frame, as nine numbers. */
function stretchOf({ shape: { nodes, masses, centre }, positions, nodeCount, fit }) {
  const [sums, spreads] = [Array(9).fill(0), [0, 0, 0]];
  for (let node = 0; node < nodeCount; node++) {
    const point = fit.pointToRest(positions.subarray(node * 4, node * 4 + 3));
    for (let row = 0; row < 3; row++) {
      const offset = nodes[node * 3 + row] - centre[row];
      spreads[row] += masses[node] * offset ** 2;
      for (let column = 0; column < 3; column++)
        sums[row * 3 + column] += masses[node] * offset * (point[column] - centre[column]);
    }
  }
  return sums.map((sum, at) => sum / spreads[Math.floor(at / 3)]);
}

/**
 * Pulls a whole fruit's top by some pixels, lets go, and follows it until it sleeps. `strains` has, for each step, how
 * much of the pull's strain the whole body shows. `swings` has its extreme between each two crossings of zero.
 */
export async function pullAndLetGo(settings, [right, down]) {
  const study = await restingStudy(settings);
  const { body } = study.jelly.pieces[0];
  const { center, max } = study.listPieces()[0];
  const before = body.fit.matrix.slice();
  const { x, y } = study.camera.project([center[0] + 0.3, max[1] - 0.1, center[2] + 0.3]);
  study.press(x, y, 0);
  run(study, 0.3, (step) => study.move(x + (right * (step + 1)) / 18, y + (down * (step + 1)) / 18));
  run(study, 0.15);
  study.release();
  const track = [stretchOf(body)];
  while (study.simulating && track.length < 600) run(study, 1 / 60, () => track.push(stretchOf(body)));
  const left = track.map((stretch) => stretch.map((value, at) => value - track.at(-1)[at]));
  const strains = left.map(
    (each) => each.reduce((sum, value, at) => sum + value * left[0][at], 0) / Math.hypot(...left[0]),
  );
  const swings = [];
  for (const [step, strain] of strains.entries()) {
    if (step === 0 || strain > 0 !== strains[step - 1] > 0) swings.push({ strain, time: step / 60 });
    else if (Math.abs(strain) > Math.abs(swings.at(-1).strain)) swings[swings.length - 1] = { strain, time: step / 60 };
  }
  const trace = before.reduce((sum, value, at) => sum + value * body.fit.matrix[at], 0);
  return {
    strains,
    swings,
    seconds: track.length / 60,
    turned: Math.acos(Math.min((trace - 1) / 2, 1)),
    moved: Math.hypot(body.fit.centre[0] - center[0], body.fit.centre[2] - center[2]),
  };
}
