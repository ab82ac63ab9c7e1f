import { createJiti } from 'jiti';

const upperSnakeCase = (name: string): string => name.replaceAll(/(?<=[a-z])(?=[A-Z])/g, '_').toUpperCase();

/** Always with a point or an exponent, so that WGSL never divides it as a whole number. */
const floatOf = (value: number): string => (Number.isInteger(value) ? value.toFixed(1) : String(value));

function declare(name: string, value: unknown): string[] {
  if (typeof value === 'number') return [`const ${name} = ${floatOf(value)};`];
  if (Array.isArray(value) && value.length >= 2 && value.length <= 4 && value.every(Number.isFinite)) {
    return [`const ${name} = vec${value.length}f(${value.map(floatOf).join(', ')});`];
  }
  if (typeof value !== 'object' || value === null) throw new TypeError(`The constant ${name} is not made of numbers.`);
  return Object.entries(value).flatMap(([key, member]) => declare(`${name}_${upperSnakeCase(key)}`, member));
}

/**
 * The exports of a constants.ts, as WGSL. A number is a float, and a list of two to four numbers is a vector. Anything
 * else is taken apart: `PLATE.radius` becomes `PLATE_RADIUS`.
 */
export async function constantsAsWgsl(file: string): Promise<string> {
  // With no cache, so that the dev server sees an edit.
  const exports = await createJiti(import.meta.url, { moduleCache: false }).import<object>(file);
  return Object.entries(exports)
    .flatMap(([name, value]) => declare(name, value))
    .join('\n');
}
