import type { Declaration } from './declarations.ts';

const NUMBER = /^const [A-Z]\w*=([\d.]+(?:e-?\d+)?);$/;

/**
 * Writes each plain number where its constant is used. One that differs between programs keeps its name, so that what
 * they share stays the same text.
 */
export function withInlineNumbers(programs: readonly (readonly Declaration[])[]): Declaration[][] {
  const all = programs.flat();
  const isUniversal = ({ name, text }: Declaration): boolean =>
    all.every((other) => other.name !== name || other.text === text);
  const numbers = new Map(
    all
      .filter((each) => NUMBER.test(each.text) && isUniversal(each))
      .map(({ name, text }) => [name, text.replace(NUMBER, '$1')]),
  );
  const inline = (text: string): string => text.replaceAll(/(?<![\w.])[A-Z]\w*/g, (word) => numbers.get(word) ?? word);
  return programs.map((program) =>
    program.filter(({ name }) => !numbers.has(name)).map((each) => ({ ...each, text: inline(each.text) })),
  );
}
