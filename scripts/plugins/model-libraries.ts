import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { deflateSync } from 'node:zlib';
import type { Plugin } from 'vite';

const QUERY = '?deflated';
const WASM = '\0deflated:';
const THREE = '\0three-for-loaders';
const NOTHING = '\0nothing';

/** What the STL, OBJ and MTL loaders import, by its file in `three/src/`. */
const THREE_FILES = [
  'constants',
  ...['BufferAttribute', 'BufferGeometry'].map((name) => `core/${name}`),
  ...['FileLoader', 'Loader', 'LoaderUtils', 'LoadingManager', 'TextureLoader'].map((name) => `loaders/${name}`),
  ...['', 'LineBasic', 'MeshPhong', 'Points'].map((name) => `materials/${name}Material`),
  ...['Color', 'ColorManagement', 'Vector2', 'Vector3'].map((name) => `math/${name}`),
  ...['Group', 'LineSegments', 'Mesh', 'Points'].map((name) => `objects/${name}`),
];

const { resolve } = createRequire(import.meta.url);

/**
 * Fits the model add-on's libraries into one script:
 * - `import base64 from 'package/file.wasm?deflated'` gives that file, deflated.
 * - The loaders of three.js get only the files that they use. Its entry would set a global, and make a page that has a
 *   three.js of its own warn of two.
 * - The libraries' branches for Node get no modules.
 */
export function modelLibraries(): Plugin {
  return {
    name: 'model-libraries',
    enforce: 'pre',
    resolveId(id: string, importer: string = ''): string | null {
      if (id.endsWith(QUERY)) return `${WASM}${id.slice(0, -QUERY.length)}.js`;
      if (id === 'three' && importer.includes('/three/examples/jsm/loaders/')) return THREE;
      return id.startsWith('node:') && /\/(draco3dgltf|@gltf-transform)\//.test(importer) ? NOTHING : null;
    },
    load(id: string): string | null {
      if (id === NOTHING) return 'export {};';
      if (id === THREE) return THREE_FILES.map((file) => `export * from 'three/src/${file}.js';`).join('\n');
      if (!id.startsWith(WASM)) return null;
      const bytes = readFileSync(resolve(id.slice(WASM.length, -'.js'.length)));
      return `export default '${deflateSync(bytes, { level: 9 }).toString('base64')}';`;
    },
  };
}
