import postcss from 'postcss';
import nesting from 'postcss-nesting';
import type { Plugin } from 'vite';

const TEMPLATE = /\bcss`([^`]*)`/g;
const COMMENT = /\/\*.*?\*\//gs;

const processor = postcss([nesting()]);

/** Gives the text of a `css` template on one line, with no nested rule and no comment. */
function flatten(template: string, file: string): string {
  // PostCSS carries each `${value}` along as a comment.
  const source = template.replaceAll(COMMENT, '').replaceAll(/\$\{[^}]*\}/g, '/*$&*/');
  return processor
    .process(source, { from: file })
    .css.replaceAll(/\/\*|\*\//g, '')
    .replaceAll(/\s*\n\s*/g, ' ');
}

/** Unnests the rules in `*.styles.ts`. Browsers read nested CSS only from Safari 17.2, Chrome 120 and Firefox 117. */
export function flatStyles(): Plugin {
  return {
    name: 'flat-styles',
    enforce: 'pre',
    transform: {
      filter: { id: /\.styles\.ts$/ },
      handler: (code, file) => ({
        // The line breaks move out of the template, so the code round it keeps its lines and needs no new source map.
        code: code.replaceAll(
          TEMPLATE,
          (_, template: string) => `css\`${flatten(template, file)}\`${template.replaceAll(/[^\n]/g, '')}`,
        ),
        map: null,
      }),
    },
  };
}
