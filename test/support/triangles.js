// Generated meshes. Each has `positions` and `indices`, and those made by `surface` have `uvs` too.

/** A grid of quads, whose corners are given by a function of two shares from 0 to 1. */
export function surface(columns, rows, pointAt) {
  const positions = new Float32Array(3 * (columns + 1) * (rows + 1));
  const uvs = new Float32Array(2 * (columns + 1) * (rows + 1));
  const indices = new Uint32Array(6 * columns * rows);
  for (let row = 0, at = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++, at++) {
      positions.set(pointAt(column / columns, row / rows), 3 * at);
      uvs.set([column / columns, row / rows], 2 * at);
      const above = at + columns + 1;
      if (row < rows && column < columns) indices.set([at, at + 1, above, above, at + 1, above + 1], 6 * (at - row));
    }
  }
  return { positions, indices, uvs };
}

/** Turns a profile, which gives a radius and a height, about the y axis. */
export const lathe = (profileAt, columns = 32, rows = 16) =>
  surface(columns, rows, (u, v) => {
    const [radius, y] = profileAt(v);
    return [radius * Math.sin(2 * Math.PI * u), y, radius * Math.cos(2 * Math.PI * u)];
  });

export const moved = (mesh, move) => ({
  ...mesh,
  positions: mesh.positions.map((_, at, all) => move(...all.subarray(at - (at % 3), at - (at % 3) + 3))[at % 3]),
});

/** From the top pole down. With a `share` under 1, it is open underneath. */
export const ball = (radius = 1, [left, up, ahead] = [0, 0, 0], share = 1) =>
  moved(
    lathe((v) => [Math.sin(Math.PI * v * share), Math.cos(Math.PI * v * share)]),
    (x, y, z) => [radius * x + left, radius * y + up, radius * z + ahead],
  );

export const ring = (tube = 0.4, columns = 32, rows = 16) =>
  lathe((v) => [1 + tube * Math.cos(2 * Math.PI * v), tube * Math.sin(2 * Math.PI * v)], columns, rows);

export function box(size, middle = [0, 0, 0]) {
  const positions = Float32Array.from({ length: 24 }, (_, at) => {
    const axis = at % 3;
    return middle[axis] + size[axis] * (((Math.floor(at / 3) >> axis) & 1) - 0.5);
  });
  const faces = ['0132', '4675', '0451', '2376', '0264', '1573'];
  return { positions, indices: Uint32Array.from(faces.flatMap(([a, b, c, d]) => [a, b, c, a, c, d])) };
}

/** A knobbly ball with this many triangles, or within a few of it. */
export function berry(triangles) {
  const rows = Math.round(Math.sqrt(triangles / 4));
  return surface(2 * rows, rows, (u, v) => {
    const [turn, drop] = [2 * Math.PI * u, Math.PI * v];
    const radius = 1 + 0.08 * Math.sin(7 * turn) * Math.sin(7 * drop) * Math.sin(drop);
    return [Math.sin(drop) * Math.sin(turn), Math.cos(drop), Math.sin(drop) * Math.cos(turn)].map(
      (part) => radius * part,
    );
  });
}

export const cornersOf = ({ positions, indices }) =>
  Array.from(indices, (vertex) => [...positions.subarray(3 * vertex, 3 * vertex + 3)]);

export function binaryStl({ positions, indices }, header = '') {
  const bytes = new Uint8Array(84 + (50 * indices.length) / 3);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode(header));
  view.setUint32(80, indices.length / 3, true);
  indices.forEach((vertex, at) => {
    for (let axis = 0; axis < 3; axis++)
      view.setFloat32(96 + 50 * Math.floor(at / 3) + 12 * (at % 3) + 4 * axis, positions[3 * vertex + axis], true);
  });
  return bytes;
}

const inThrees = (values) =>
  Array.from({ length: values.length / 3 }, (_, at) => Array.from(values.slice(3 * at, 3 * at + 3)));

export function textStl(mesh) {
  const facets = inThrees(cornersOf(mesh)).map(
    (corners) =>
      `facet normal 0 0 0\n outer loop\n${corners.map((corner) => `  vertex ${corner.join(' ')}\n`).join('')} endloop\nendfacet\n`,
  );
  return `solid generated\n${facets.join('')}endsolid generated\n`;
}

export const objOf = ({ positions, indices }) =>
  [
    ...inThrees(positions).map((point) => `v ${point.map((part) => part.toFixed(5)).join(' ')}`),
    ...inThrees(indices).map((face) => `f ${face.map((vertex) => vertex + 1).join(' ')}`),
  ].join('\n');
