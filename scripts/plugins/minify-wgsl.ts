const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const namesIn = (code: string, pattern: RegExp): string[] => [...code.matchAll(pattern)].map(([, name]) => name);

/** WGSL has no keyword or built-in that is one capital and at most one more letter. */
const shortName = (index: number): string => LETTERS[index % 26] + ['', ...LETTERS.toLowerCase().split(''), ...LETTERS.split('')][Math.floor(index / 26)];

/** Shortens every name that the module declares, but for those in `kept`. Line breaks between functions stay, so that an error still points somewhere. */
export function minifyWgsl(source: string, kept: readonly string[]): string {
  const code = source.replaceAll(/\/\/.*/g, '');
  const callable = new Set(namesIn(code, /\b(?:fn|struct)\s+(\w+)/g));
  // A local may have the name of a built-in function or value, or of a swizzle.
  const builtIn = [...namesIn(code, /\b(\w+)\(/g).filter((name) => !callable.has(name)), ...namesIn(code, /@builtin\((\w+)/g)];
  const declared = new Set([...callable, ...namesIn(code, /\b(?:let|var|const)\s+(\w+)/g), ...namesIn(code, /\b([A-Za-z]\w*)\s*:/g)]);
  const fixed = new Set([...kept, ...builtIn, 'default']);
  const uses = new Map<string, number>();
  for (const name of namesIn(code, /\b([A-Za-z]\w*)/g)) if (declared.has(name) && !fixed.has(name) && !/^([xyzw]{1,4}|[rgba]{1,4})$/.test(name)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const renamed = new Map([...uses].toSorted((a, b) => b[1] - a[1]).map(([name], index) => [name, shortName(index)]));
  return code
    .replaceAll(/\b[A-Za-z]\w*/g, (name) => renamed.get(name) ?? name)
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/ ?([(){}[\],;:*/=!&|]) ?/g, '$1')
    .replaceAll(/(\w|\)|\]) ([-+<>]+) (?=[\w(])/g, '$1$2')
    .replaceAll(/\b0(\.\d)/g, '$1')
    .replaceAll(/(\d\.)0\b/g, '$1')
    .replaceAll(/\bfn /g, '\nfn ');
}
