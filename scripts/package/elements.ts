import { readFileSync } from 'node:fs';
import type { Attribute, ClassDeclaration, CustomElement, Package } from 'custom-elements-manifest/schema';

export type ElementClass = ClassDeclaration & CustomElement & { tagName: string };

/** How a form, such as the snippet builder's, offers a setting. A choice's options are in the attribute's type. */
export interface FormControl {
  readonly label: string;
  readonly kind: 'choice' | 'flag' | 'number' | 'text' | 'colour' | 'address';
  readonly range?: readonly [least: number, most: number, step: number];
}

/** An attribute in the manifest. `control` is this package's own addition to the schema. */
export type SettingAttribute = Attribute & { readonly control?: FormControl };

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
