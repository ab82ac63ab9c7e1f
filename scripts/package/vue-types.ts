import type { ElementClass } from './elements.ts';
import { importElements, propType } from './props.ts';
import { block, documented, file } from './syntax.ts';

const COMPONENT = `/** Vue's tools check a tag by the \`$props\` of what its type constructs. */
type Tag<Element, Props> = new () => Element & { $props: Props & Omit<HTMLAttributes, keyof Props> & PublicProps };`;

const handlerOf = (event: string): string =>
  `on-${event}`.replaceAll(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** The tools look `slow-motion` up as `slowMotion`, and `@jelly-cut` as `onJellyCut`. */
function props(element: ElementClass): string {
  const { name, attributes = [], events = [] } = element;
  return block(`interface ${name}Props`, [
    ...attributes.map((each) => documented(each, `${each.fieldName}?: ${propType(element, each)} | undefined;`)),
    ...events.map((each) =>
      documented(each, `${handlerOf(each.name)}?: ((event: JellyEventMap['${each.name}']) => void) | undefined;`),
    ),
  ]);
}

/** Types for Vue's templates. */
export function vueTypes(elements: readonly ElementClass[]): string {
  const tags = elements.map((element) =>
    documented(element, `'${element.tagName}': Tag<${element.name}, ${element.name}Props>;`),
  );
  return file(
    `import type { HTMLAttributes, PublicProps } from 'vue';\n${importElements(elements)}`,
    COMPONENT,
    ...elements.map(props),
    block(`declare module 'vue'`, [block('interface GlobalComponents', tags)]),
    'export {};',
  );
}
