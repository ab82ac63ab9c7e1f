import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Comments and indentation in a `css` template reach the page unless they are taken out here. */
const compactCss = (css: string): string =>
  css.replaceAll(/\/\*.*?\*\//gs, '').replaceAll(/\s+/g, ' ').replaceAll(/ ?([{};,]) ?/g, '$1').replaceAll(': ', ':').replaceAll(';}', '}');

function ourSource(): string {
  const files = ['src', 'components', 'demo'].flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)));
  return files.filter((file) => file.endsWith('.ts')).map((file) => readFileSync(file, 'utf8')).join('\n');
}

/** wgpu-matrix builds each of its APIs in a factory, which a bundler must keep whole. This leaves the members that nothing names out of what each returns. */
function pruneMatrices(library: string): string {
  const source = ourSource() + library.replaceAll(/\/\*.*?\*\//gs, '');
  const apis = new Map([...library.matchAll(/(\w+): getAPI(\$\d)?\(/g)].map(([, api, suffix]) => [suffix ?? '', api]));
  return library.replaceAll(/(function getAPIImpl(\$\d)?\(.*?\n {4}return \{)(.*?)\}/gs, (_, head: string, suffix: string | undefined, members: string): string => {
    const isUsed = (member: string): boolean => new RegExp(`\\b${apis.get(suffix ?? '')}d?\\.${member.split(':')[0].trim()}\\b`).test(source);
    return `${head}${members.split(',').filter((member) => member.trim() !== '' && isUsed(member)).join()}}`;
  });
}

/** What the minifier cannot do for the self-contained scripts. */
export function slim(): Plugin {
  return {
    name: 'slim',
    enforce: 'pre',
    transform(code: string, id: string): string | null {
      if (id.endsWith('.styles.ts')) return code.replaceAll(/css`(.*?)`/gs, (_, css: string) => `css\`${compactCss(css)}\``);
      return id.includes('/wgpu-matrix/') ? pruneMatrices(code) : null;
    },
  };
}
