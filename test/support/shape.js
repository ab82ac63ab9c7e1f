const gap = (points, stride, first, second) =>
  Math.sqrt(
    (points[first * stride] - points[second * stride]) ** 2 +
      (points[first * stride + 1] - points[second * stride + 1]) ** 2 +
      (points[first * stride + 2] - points[second * stride + 2]) ** 2,
  );

/** The most that any two of a body's nodes have moved together or apart. It owes nothing to the solver's own fit. */
export function distortionOf({ positions, nodeCount, shape: { nodes } }) {
  let worst = 0;
  for (let first = 0; first < nodeCount; first++) {
    for (let second = 0; second < first; second++)
      worst = Math.max(worst, Math.abs(gap(positions, 4, first, second) - gap(nodes, 3, first, second)));
  }
  return worst;
}

export const worstDistortion = ({ jelly }) => Math.max(...jelly.world.bodies.map(distortionOf));

/**
 * The distortion that counts as a knot. Two nodes may each sag by the material's tolerance, and a piece that is propped
 * on another bends a little more. For a word it is 0.3, against strokes 0.4 wide. Under a press's load it is infinite.
 */
export const maxDistortionOf = ({ jelly }) => 2 * (jelly.world.material.shapeTolerance ?? 0.1) + 0.2;
