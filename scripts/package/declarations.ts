// The compiler's own declarations would bring the base classes, and through them the engine and Lit.
// So each class is written flat from the manifest, on HTMLElement.
import type { ClassMember, Parameter } from 'custom-elements-manifest/schema';
import { type ElementClass, entryOf } from './elements.ts';
import { namedTypes } from './named-types.ts';
import { block, documented, file, importFor } from './syntax.ts';

const EVENTS = block('declare global', ['interface HTMLElementEventMap extends JellyEventMap {}']);

function typeOf(name: string, type?: { text: string }): string {
  if (!type) throw new Error(`The public "${name}" needs a type annotation.`);
  return type.text;
}

const parameter = ({ name, type, optional, default: initial }: Parameter): string =>
  `${name}${optional || initial ? '?' : ''}: ${typeOf(name, type)}`;

function member(each: ClassMember): string {
  const { name } = each;
  if (each.kind === 'method')
    return documented(
      each,
      `${name}(${(each.parameters ?? []).map(parameter).join(', ')}): ${typeOf(name, each.return?.type)};`,
    );
  return documented(each, `${'readonly' in each ? 'readonly ' : ''}${name}: ${typeOf(name, each.type)};`);
}

function entryFile(element: ElementClass, typeNames: readonly string[]): string {
  const { name, tagName, members = [] } = element;
  const declaration = documented(
    element,
    block(`export declare class ${name} extends HTMLElement`, members.map(member)),
  );
  return file(
    importFor(declaration, typeNames, './types.js'),
    `export type { ${typeNames.join(', ')} } from './types.js';`,
    declaration,
    block('declare global', [block('interface HTMLElementTagNameMap', [`'${tagName}': ${name};`])]),
  );
}

/** The types of the ES modules, by file name. */
export function declarations(elements: readonly ElementClass[]): Record<string, string> {
  const entries = elements.map(entryOf);
  const types = namedTypes(entries);
  return {
    'index.d.ts': file(entries.map((entry) => `export * from './${entry}.js';`).join('\n')),
    'types.d.ts': file(...types.declarations.values(), EVENTS),
    ...Object.fromEntries(
      elements.map((element) => [
        `${entryOf(element)}.d.ts`,
        entryFile(element, types.exported.get(entryOf(element)) ?? []),
      ]),
    ),
  };
}
