// Overlap measured from the tets alone, so that it owes nothing to the solver's own contacts.
import { vec3d as vec3 } from 'wgpu-matrix';
import { distanceAt } from '../../src/geometry/fields/field.ts';
import { barycentricMatrix } from '../../src/geometry/lattices/tet-mesh.ts';

const pointOf = (points, stride, node) => vec3.create(...points.subarray(node * stride, node * stride + 3));

function distanceToEdge(point, from, to) {
  const edge = vec3.subtract(to, from),
    share = vec3.dot(vec3.subtract(point, from), edge) / vec3.lengthSq(edge);
  return vec3.distance(point, vec3.addScaled(from, edge, Math.min(Math.max(share, 0), 1)));
}

function distanceToTriangle(point, corners) {
  const [a, b, c] = corners,
    normal = vec3.normalize(vec3.cross(vec3.subtract(b, a), vec3.subtract(c, a)));
  const edges = corners.map((from, index) => [from, corners[(index + 1) % 3]]);
  const isOver = edges.every(
    ([from, to]) => vec3.dot(vec3.cross(vec3.subtract(to, from), vec3.subtract(point, from)), normal) > 0,
  );
  return isOver
    ? Math.abs(vec3.dot(vec3.subtract(point, a), normal))
    : Math.min(...edges.map((edge) => distanceToEdge(point, ...edge)));
}

/** How far a point of a body's rest shape is under its hull. The search stops once that is below `least`. */
function depthAt({ nodes, hull }, point, least) {
  let depth = Infinity;
  for (let at = 0; at < hull.length && depth > least; at += 3) {
    const first = hull[at] * 3;
    if (Math.hypot(nodes[first] - point[0], nodes[first + 1] - point[1], nodes[first + 2] - point[2]) > 0.7) continue;
    const corners = [0, 1, 2].map((corner) => pointOf(nodes, 3, hull[at + corner]));
    depth = Math.min(depth, distanceToTriangle(point, corners));
  }
  return Math.min(depth, 0.5);
}

const matrix = new Float64Array(9);

/** How deep the deepest of one body's nodes lies in another body's tets, or in its own: a flap that is folded in. */
export function depthIn(body, other) {
  const { positions, shape, box } = other,
    { tets } = shape,
    points = body.positions;
  const near = [...body.shape.masses.keys()].filter((node) =>
    box.min.every((low, axis) => points[node * 4 + axis] >= low && points[node * 4 + axis] <= box.max[axis]),
  );
  let deepest = 0;
  for (let at = 0; at < tets.length && near.length > 0; at += 4) {
    const corners = tets.subarray(at, at + 4),
      origin = corners[0] * 4;
    barycentricMatrix(positions, 4, tets, at, matrix);
    for (const node of near) {
      const x = points[node * 4] - positions[origin],
        y = points[node * 4 + 1] - positions[origin + 1],
        z = points[node * 4 + 2] - positions[origin + 2];
      const u = matrix[0] * x + matrix[1] * y + matrix[2] * z;
      if (!(u >= 0 && u <= 1)) continue;
      const v = matrix[3] * x + matrix[4] * y + matrix[5] * z,
        w = matrix[6] * x + matrix[7] * y + matrix[8] * z;
      if (!(v >= 0 && w >= 0 && u + v + w <= 1) || (body === other && corners.includes(node))) continue;
      const rest = [1 - u - v - w, u, v, w].reduce(
        (sum, weight, corner) => vec3.addScaled(sum, pointOf(shape.nodes, 3, corners[corner]), weight),
        vec3.create(),
      );
      // A lattice's cells reach past the true surface, and overlap each other from the start in a narrow gap.
      const travel = body === other ? vec3.distance(rest, pointOf(shape.nodes, 3, node)) : Infinity;
      const most = Math.min(travel, -distanceAt(shape.field, ...rest));
      if (most <= deepest) continue;
      const depth = Math.min(depthAt(shape, rest, deepest), most);
      deepest = Math.max(deepest, depth);
    }
  }
  return deepest;
}
