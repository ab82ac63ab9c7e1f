import { readdirSync } from 'node:fs';
import type { CSSResult } from 'lit';
import postcss, { type AtRule } from 'postcss';
import { frameStyles } from '../../components/ui/frame.styles.ts';
import { UI_PARTS } from '../../components/ui/parts.ts';

/** An element takes its height from its sizer. These select the same cases as its classes from outside, by attribute. */
const SIZER_CLASSES: Readonly<Record<string, string>> = {
  sizer: '',
  'controls-full': ':not([ui],[controls=minimal i],[controls=none i])',
  'controls-ui': "[ui]:not([ui=''])",
  ...Object.fromEntries(UI_PARTS.map((part) => [`ui-${part}`, `[ui*=${part} i]`])),
};

function fromOutside(selector: string): string {
  return selector.replaceAll(/\.([\w-]+)/g, (_, name: string): string => {
    if (!Object.hasOwn(SIZER_CLASSES, name)) throw new Error(`The placeholder has no match for "${selector}".`);
    return SIZER_CLASSES[name];
  });
}

/** The text of the style sheets in a toy's own folder. */
async function ownCssOf(tag: string): Promise<string> {
  const folder = `components/${tag.replace('jelly-', '')}`;
  const files = readdirSync(folder).filter((name) => name.endsWith('.styles.ts'));
  const sheets = await Promise.all(
    files.toSorted().map((name) => import(`../../${folder}/${name}`) as Promise<Record<string, CSSResult>>),
  );
  return sheets.flatMap((sheet) => Object.values(sheet).map(({ cssText }) => cssText)).join('');
}

/** Page CSS that gives a tag the height that it will have once it is defined, read from the element's own styles. */
export async function placeholderCss(tag: string): Promise<string> {
  const waiting = `${tag}:not(:defined)`;
  const rules = [
    `${waiting}{display:block;width:100%;overflow:hidden;container-type:inline-size}`,
    `${waiting}>*{display:none}`,
    `${waiting}::before{content:'';display:block;box-sizing:content-box}`,
  ];
  postcss
    .parse(frameStyles.cssText + (await ownCssOf(tag)))
    .walkRules(/\.sizer\b/, ({ selector, nodes, parent }): void => {
      const rule = `${waiting}${fromOutside(selector)}::before{${nodes.join(';')}}`;
      rules.push(
        parent?.type === 'atrule' ? `@${(parent as AtRule).name} ${(parent as AtRule).params}{${rule}}` : rule,
      );
    });
  return rules.join('');
}
