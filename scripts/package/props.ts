import type { Attribute } from 'custom-elements-manifest/schema';
import type { ElementClass } from './elements.ts';

/** Whether the property takes an object, which the attribute takes as JSON. */
export const isJson = (attribute: Attribute): boolean => attribute.default === '{}';

/** What a template may pass: the property's value, or the text of one, as in `firmness="0.7"`. */
export function propType({ name }: ElementClass, attribute: Attribute): string {
  const text = isJson(attribute) ? ' | string' : /\bnumber\b/.test(attribute.type?.text ?? '') ? ' | `${number}`' : '';
  return `${name}['${attribute.fieldName}']${text}`;
}

export const importElements = (elements: readonly ElementClass[]): string =>
  `import type { JellyEventMap, ${elements.map(({ name }) => name).join(', ')} } from './index.js';`;
