import { parseWgsl, validate, writeGlsl } from 'naga-wasm';
import type { Declaration } from './declarations.ts';

const UNTYPED = /\b(let|var|const) (\w+)=/g;
const SCALARS: Readonly<Record<string, string>> = { float: 'f32', int: 'i32', uint: 'u32' };

const wgslType = (glsl: string): string =>
  SCALARS[glsl] ?? glsl.replace(/^([iu]?)((?:vec|mat)\d.*)/, (_, kind: string, shape: string) => shape + (kind || 'f'));

/** Naga's GLSL for every entry point. Its own report of a fault points at the line. */
function nagaGlsl(code: string): string {
  try {
    const module = parseWgsl(code),
      info = validate(module);
    const entries = [...code.matchAll(/@(vertex|fragment) fn (\w+)/g)];
    return entries
      .map(([, stage, entryPoint]) =>
        writeGlsl(module, info, { version: '300 es', stage: stage as 'vertex' | 'fragment', entryPoint }),
      )
      .join('');
  } catch (error) {
    throw new Error((error as { formatted?: string }).formatted ?? (error as Error).message, { cause: error });
  }
}

/**
 * Writes out the type of every constant and variable, as GLSL needs. Naga works the types out:
 * each gets a witness, a copy under a name of its own, whose type is then read from naga's translation.
 */
export function withTypes(declarations: readonly Declaration[]): Declaration[] {
  let count = 0,
    constants = '';
  const witness = (name: string): string => `var witness${count++}x=${name};`;
  const witnessed = declarations.map(({ kind, name, text }): string => {
    if (kind === 'const') constants += witness(name);
    if (kind !== 'fn') return text;
    // A loop's counter is first in scope inside the braces.
    return text.replaceAll(
      /for\(var (\w+)=[^{]*\{|\b(?:let|var) (\w+)=[^;]*;/g,
      (statement, counter?: string, local?: string) => statement + witness(counter ?? local ?? ''),
    );
  });
  const glsl = nagaGlsl(`${witnessed.join('\n')}\n@fragment fn constants(){${constants}}`);
  const types = new Map(
    [...glsl.matchAll(/(\w+) witness(\d+)x =/g)].map(([, type, index]) => [Number(index), wgslType(type)]),
  );
  count = 0;
  const annotate = (_: string, keyword: string, name: string): string => {
    const type = types.get(count++);
    if (!type) throw new Error(`"${name}" is an array. Some phones cannot compile those in GLSL: use a matrix.`);
    return `${keyword} ${name}:${type}=`;
  };
  return declarations.map((declaration) => ({ ...declaration, text: declaration.text.replaceAll(UNTYPED, annotate) }));
}
