import type { Plugin } from 'vite';

/** Comments and indentation in a `css` template reach the page unless they are taken out here. */
const compactCss = (css: string): string =>
  css
    .replaceAll(/\/\*.*?\*\//gs, '')
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/ ?([{};,]) ?/g, '$1')
    .replaceAll(': ', ':')
    .replaceAll(';}', '}');

/** What no minifier can do, for the scripts and the ES modules alike. */
export function slim(): Plugin {
  return {
    name: 'slim',
    enforce: 'pre',
    transform(code: string, id: string): string | null {
      if (id.endsWith('.styles.ts'))
        return code.replaceAll(/css`(.*?)`/gs, (_, css: string) => `css\`${compactCss(css)}\``);
      // This reaches every template literal in the file. None has text whose indentation shows.
      return id.endsWith('.ts') && /\b(html|svg)`/.test(code) ? code.replaceAll(/\n +/g, '\n') : null;
    },
  };
}
