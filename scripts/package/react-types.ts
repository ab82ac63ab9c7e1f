import type { ElementClass } from './elements.ts';
import { importElements, isJson, propType } from './props.ts';
import { block, documented, file } from './syntax.ts';

const HELPERS = [
  `/** React 19 dropped \`createFactory\`. */
type ByVersion<In18, In19> = 'createFactory' extends keyof typeof React ? In18 : In19;`,
  `/** React 18 does not listen for custom events: add the listener through a ref. */
type Listener<Name extends keyof JellyEventMap> = ByVersion<never, (event: JellyEventMap[Name]) => void>;`,
  `/** On a custom element, React 18 writes \`className\` as an attribute of that name. */
type Common<Element> = React.RefAttributes<Element> & Omit<React.HTMLAttributes<Element>, ByVersion<'className', never>> & { class?: string | undefined };`,
];

/**
 * Props have the attributes' names. A camelCase one would be lost in React 18, on a server, and before the element is
 * defined.
 */
function props(element: ElementClass): string {
  const { name, attributes = [], events = [], cssProperties = [] } = element;
  const themed = cssProperties.map((each) => `'${each.name}'?: string | number | undefined`).join('; ');
  return block(`interface ${name}Props extends Common<${name}>`, [
    ...attributes.map((each) => {
      const type = propType(element, each);
      return documented(each, `'${each.name}'?: ${isJson(each) ? `ByVersion<string, ${type}>` : type} | undefined;`);
    }),
    `style?: (React.CSSProperties & { ${themed} }) | undefined;`,
    ...events.map((each) => documented(each, `'on${each.name}'?: Listener<'${each.name}'> | undefined;`)),
  ]);
}

/** JSX types that follow the installed version of `@types/react`. */
export function reactTypes(elements: readonly ElementClass[]): string {
  const tags = elements.map((element) => documented(element, `'${element.tagName}': ${element.name}Props;`));
  return file(
    `import type * as React from 'react';\n${importElements(elements)}`,
    ...HELPERS,
    ...elements.map(props),
    block(`declare module 'react'`, [block('namespace JSX', [block('interface IntrinsicElements', tags)])]),
    'export {};',
  );
}
