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
