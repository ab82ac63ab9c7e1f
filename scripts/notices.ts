/** The libraries that the builds may hold, by their folders in `node_modules`. */
const NOTICES = {
  'lit-html': 'Lit (BSD-3-Clause, (c) Google LLC)',
  'wgpu-matrix': 'wgpu-matrix (MIT, (c) Gregg Tavares)',
  fzstd: 'fzstd (MIT, (c) Arjun Barrett)',
  '@gltf-transform': 'glTF Transform (MIT, (c) Don McCurdy)',
  'property-graph': 'property-graph (MIT, (c) Don McCurdy)',
  draco3dgltf: 'Draco (Apache-2.0, (c) The Draco Authors, https://www.apache.org/licenses/LICENSE-2.0)',
  meshoptimizer: 'meshoptimizer (MIT, (c) Arseny Kapoulkine)',
  three: 'three.js (MIT, (c) three.js authors) with earcut (ISC, (c) Mapbox)',
};

/** Names the libraries that these modules come from, with their licences. */
export const librariesIn = (moduleIds: readonly string[]): string =>
  Object.entries(NOTICES)
    .filter(([name]) => moduleIds.some((id) => id.includes(`node_modules/${name}/`)))
    .map(([, notice]) => notice)
    .join(', ');
