import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** The study's variants, in the order of its list, as a union of strings. A model is shown by `src`, not by name. */
export function variantNames(): string {
  const file = 'src/toys/study/specimens.ts';
  return ts
    .createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest)
    .statements.filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) => (exportClause && ts.isNamedExports(exportClause) ? exportClause.elements : []))
    .filter(({ name }) => name.text !== 'sculpture')
    .map(({ name }) => `'${name.text}'`)
    .join(' | ');
}
