import type { Body } from './body.ts';

/** Two surface nodes face each other if the cosine between their normals is below this. */
const FACING = -0.5;
/** Nodes further apart than this are not compared. It is about one cell. */
const REACH = 0.3;
/** Facing nodes have crossed once one is this far behind the other's surface, if it was not behind it at rest. */
const CROSSED_DEPTH = 0.05;
const REST_DEPTH = 0.02;

/**
 * Whether one part of a body has sunk into another across a gap, as a flap or a prong does when it sags. Contacts only
 * keep different bodies apart.
 */
export function overlapsItself({ positions, shape, fit: { matrix } }: Body): boolean {
  const { nodes, surfaceNodes, surfaceNormals: normals } = shape;
  for (let first = 0; first < surfaceNodes.length; first++) {
    const from = surfaceNodes[first];
    const nx = normals[first * 3],
      ny = normals[first * 3 + 1],
      nz = normals[first * 3 + 2];
    for (let second = 0; second < first; second++) {
      const to = surfaceNodes[second];
      const x = positions[to * 4] - positions[from * 4];
      if (Math.abs(x) > REACH) continue;
      const y = positions[to * 4 + 1] - positions[from * 4 + 1],
        z = positions[to * 4 + 2] - positions[from * 4 + 2];
      if (x * x + y * y + z * z > REACH * REACH) continue;
      if (nx * normals[second * 3] + ny * normals[second * 3 + 1] + nz * normals[second * 3 + 2] > FACING) continue;
      let gap = 0,
        restGap = 0;
      for (let axis = 0; axis < 3; axis++) {
        gap += normals[first * 3 + axis] * (matrix[axis] * x + matrix[3 + axis] * y + matrix[6 + axis] * z);
        restGap += normals[first * 3 + axis] * (nodes[to * 3 + axis] - nodes[from * 3 + axis]);
      }
      if (restGap > -REST_DEPTH && gap < Math.min(restGap, 0) - CROSSED_DEPTH) return true;
    }
  }
  return false;
}
