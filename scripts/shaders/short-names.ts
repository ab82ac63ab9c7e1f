import { type Declaration, namesWithin } from './declarations.ts';

const LOWER = 'abcdefghijklmnopqrstuvwxyz',
  UPPER = LOWER.toUpperCase();
const SWIZZLE = /^([xyzw]{1,4}|[rgba]{1,4})$/;

// Neither language has a keyword of these shapes, and what is at the top level never shares a name with anything else.
const outerName = (index: number): string => UPPER[index % 26] + (LOWER[Math.floor(index / 26) - 1] ?? '');
const innerName = (index: number): string => LOWER[index % 26] + (UPPER[Math.floor(index / 26) - 1] ?? '');

const isEntry = ({ text }: Declaration): boolean => /^@(vertex|fragment)/.test(text);

function byUse(names: readonly string[], text: string, shorten: (index: number) => string): Map<string, string> {
  const uses = new Map(names.map((name) => [name, text.split(new RegExp(`\\b${name}\\b`)).length]));
  return new Map([...uses].toSorted((a, b) => b[1] - a[1]).map(([name], index) => [name, shorten(index)]));
}

/**
 * Shortens names alike in all the programs, so that what they share stays the same text.
 * Entry points keep their names, and a resource is R and its binding number, which is how WebGL2 finds it.
 */
export function withShortNames(programs: readonly (readonly Declaration[])[]): Declaration[][] {
  const all = programs.flat(),
    text = [...new Set(all.map((each) => each.text))].join('');
  const outer = byUse(
    all.filter((each) => each.kind !== 'var' && !isEntry(each)).map(({ name }) => name),
    text,
    outerName,
  );
  const members = byUse(
    all
      .filter(({ kind }) => kind === 'struct')
      .flatMap(namesWithin)
      .filter((name) => !SWIZZLE.test(name)),
    text.match(/\.\w+/g)?.join('') ?? '',
    innerName,
  );

  return programs.map((program): Declaration[] => {
    const topLevel = new Map(
      program.map(({ kind, name, text: own }) => [
        name,
        kind === 'var' ? `R${/@binding\((\d+)/.exec(own)?.[1]}` : (outer.get(name) ?? name),
      ]),
    );
    return program.map((declaration): Declaration => {
      const { kind, name } = declaration;
      const inner =
        kind === 'struct'
          ? members
          : new Map(kind === 'fn' ? namesWithin(declaration).map((local, index) => [local, innerName(index)]) : []);
      const shortened = declaration.text.replaceAll(
        /(?<!@|@builtin\()(\.?)\b([A-Za-z]\w*)(\(?)/g,
        (_, dot: string, word: string, call: string): string => {
          const short = dot ? members.get(word) : call ? topLevel.get(word) : (inner.get(word) ?? topLevel.get(word));
          return dot + (short ?? word) + call;
        },
      );
      return { kind, name: topLevel.get(name) ?? name, text: shortened };
    });
  });
}
