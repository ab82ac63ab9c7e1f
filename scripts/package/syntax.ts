// Pieces of TypeScript text, for the generated declarations.

interface Described {
  description?: string;
  default?: string;
}

/** A declaration under its JSDoc, which is what an editor shows. */
export function documented({ description, default: initial }: Described, declaration: string): string {
  const lines = [...(description?.split('\n') ?? []), ...(initial ? [`@default ${initial}`] : [])];
  if (lines.length === 0) return declaration;
  const comment = lines.length === 1 ? `/** ${lines[0]} */` : `/**\n${lines.map((line) => ` * ${line}\n`).join('')} */`;
  return `${comment}\n${declaration}`;
}

export const block = (head: string, members: readonly string[]): string =>
  `${head} {\n${members.join('\n').replaceAll(/^(?=.)/gm, '  ')}\n}`;

export const file = (...statements: string[]): string => `${statements.join('\n\n')}\n`;

/** The import of those among `names` that `code` uses. */
export function importFor(code: string, names: readonly string[], from: string): string {
  return `import type { ${names.filter((name) => new RegExp(`\\b${name}\\b`).test(code)).join(', ')} } from '${from}';`;
}
