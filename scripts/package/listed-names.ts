import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** The names in a toy's list of specimens, in its order, as a union of strings. */
export function specimenNamesOf(toy: string): string {
  const file = `src/toys/${toy}/specimens.ts`;
  return ts
    .createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest)
    .statements.filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) => (exportClause && ts.isNamedExports(exportClause) ? exportClause.elements : []))
    .map(({ name }) => `'${name.text}'`)
    .join(' | ');
}
