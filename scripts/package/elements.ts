import { readFileSync } from 'node:fs';
import type { ClassDeclaration, CustomElement, Package } from 'custom-elements-manifest/schema';

export type ElementClass = ClassDeclaration & CustomElement & { tagName: string };

export const MANIFEST = 'custom-elements.json';
/** Where the ES modules and their types are published. */
export const MODULES = 'dist/esm';

/** The element's folder in `components`, and its subpath in the package. */
export const entryOf = ({ tagName }: ElementClass): string => tagName.replace('jelly-', '');

/** The public surface, as the manifest has it. */
export function readElements(): ElementClass[] {
  const { modules } = JSON.parse(readFileSync(MANIFEST, 'utf8')) as Package;
  return modules.flatMap(({ declarations = [] }) => declarations as ElementClass[]);
}
