import trimWhitespace from 'glsl-token-whitespace-trim';
import tokenize from 'glsl-tokenizer';
import { NagaError, translate } from 'naga-wasm';

/** Only white space goes. The minifiers that also rewrite expressions get some wrong, such as `a - (b - c)`. */
function minify(glsl: string): string {
  const tokens = trimWhitespace(tokenize(glsl, { version: '300 es' }), true);
  return tokens.map(({ type, data }) => (type === 'eof' ? '' : data)).join('');
}

/** Validates one stage with naga, which is Firefox's shader compiler, and translates it to GLSL ES 3.0. */
export function glslOf(wgsl: string, stage: 'vertex' | 'fragment'): string {
  try {
    const options = { version: '300 es', stage, entryPoint: 'main' } as const;
    return minify(translate({ from: 'wgsl', source: wgsl, to: 'glsl', options }));
  } catch (error) {
    // Naga's own report shows the line.
    throw error instanceof NagaError ? new Error(error.formatted, { cause: error }) : error;
  }
}
