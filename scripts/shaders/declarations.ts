/** Anything at the top level of a program, without comments or needless spaces. */
export interface Declaration {
  readonly kind: 'fn' | 'struct' | 'const' | 'var';
  readonly name: string;
  readonly text: string;
}

function compact(code: string): string {
  return code
    .replaceAll(/\/\/.*/g, '')
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/(?<![-+]) (?=\W)|(?<=\W) (?![-+])/g, '')
    .replaceAll(/,(?=[)}])/g, '')
    .replaceAll(/\b0(\.\d)/g, '$1')
    .replaceAll(/(\d\.)0\b/g, '$1');
}

export function declarationsOf(code: string): Declaration[] {
  const all = compact(code),
    declarations: Declaration[] = [];
  for (let start = 0, end = 0, depth = 0; end < all.length; end++) {
    if (all[end] === '{') depth++;
    if (all[end] === '}') depth--;
    if (depth > 0 || !';}'.includes(all[end])) continue;
    const text = all.slice(start, (start = end + 1)).trim();
    const [, kind, name] = /\b(fn|struct|const|var)(?:<uniform>| )(\w+)/.exec(text) ?? [];
    if (!name) throw new Error(`A shader may only declare functions, structs, constants and resources, not: ${text}`);
    declarations.push({ kind: kind as Declaration['kind'], name, text });
  }
  return declarations;
}

/** A function's parameters and variables, or a struct's members, in order. */
export const namesWithin = ({ text }: Declaration): string[] => [
  ...new Set(text.match(/(?<=\b(?:let|var) )\w+|\b\w+(?=:)/g)),
];
