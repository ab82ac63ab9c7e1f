import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const LIBRARY = /^(.*\/wgpu-matrix\.module\.js)(?:\?api=(\w+?)(d?))?$/;

/** One API as a module of plain functions. The library builds it in a factory that is given the kind of array. */
function apiModule(
  file: string,
  library: string,
  apis: ReadonlyMap<string, string>,
  name: string,
  precision: string,
): string {
  const factory = new RegExp(
    `function getAPIImpl${apis.get(name)?.replace('$', '\\$')}\\(Ctor\\) \\{(.*?)\\n {4}return \\{(.*?)\\}`,
    's',
  );
  const [, body, members] = factory.exec(library) ?? [];
  if (!body) throw new Error(`wgpu-matrix no longer builds ${name} as this plug-in expects.`);
  const nameOf = (suffix: string): string | undefined => [...apis].find(([, each]) => each === suffix)?.[0];
  const linked = body
    .replaceAll(
      /const (\w+) = getAPI(\$\d|)\(Ctor\);/g,
      (_, local: string, suffix: string) => `import * as ${local} from '${file}?api=${nameOf(suffix)}${precision}';`,
    )
    .replaceAll(/\bCtor\b/g, precision ? 'Float64Array' : 'Float32Array')
    .replaceAll(/= (?=\w+\.create\(\))/g, '= /* @__PURE__ */ ');
  return `${/^let EPSILON = .*/m.exec(library)?.[0]}${linked}\nexport {${members.replaceAll(/(\w+): (\w+)/g, '$2 as $1')}};`;
}

/**
 * A bundler must keep each of wgpu-matrix's factories whole. As modules, they lose every function that a script does
 * not call.
 */
export function flatMatrices(): Plugin {
  return {
    name: 'flat-matrices',
    enforce: 'pre',
    load(id: string): string | null {
      const [, file, name, precision] = LIBRARY.exec(id) ?? [];
      if (!file) return null;
      const library = readFileSync(file, 'utf8').replaceAll(/\/\*.*?\*\//gs, '');
      const apis = new Map([...library.matchAll(/(\w+): getAPI(\$\d|)\(/g)].map(([, api, suffix]) => [api, suffix]));
      if (name) return apiModule(file, library, apis, name, precision);
      return [...apis.keys()]
        .flatMap((api) => [api, `${api}d`])
        .map((api) => `export * as ${api} from '${file}?api=${api}';`)
        .join('\n');
    },
  };
}
