import type { CSSResult } from 'lit';
import postcss, { type AtRule } from 'postcss';
import { frameStyles } from '../../components/ui/frame.styles.ts';

/** An element takes its height from its sizer. These select the same cases from outside, by attribute. */
const SIZERS: Readonly<Record<string, string>> = {
  '.sizer': '',
  '.sizer.controls-full': ':not([controls=minimal i],[controls=none i])',
};

/** Page CSS that gives a tag the height that it will have once it is defined, read from the element's own styles. */
export async function placeholderCss(tag: string): Promise<string> {
  const { layoutStyles } = (await import(`../../components/${tag.replace('jelly-', '')}/layout.styles.ts`)) as {
    layoutStyles: CSSResult;
  };
  const waiting = `${tag}:not(:defined)`;
  const rules = [
    `${waiting}{display:block;width:100%;overflow:hidden;container-type:inline-size}`,
    `${waiting}>*{display:none}`,
    `${waiting}::before{content:'';display:block}`,
  ];
  postcss
    .parse(frameStyles.cssText + layoutStyles.cssText)
    .walkRules(/\.sizer\b/, ({ selector, nodes, parent }): void => {
      if (!Object.hasOwn(SIZERS, selector))
        throw new Error(`The placeholder for <${tag}> has no match for "${selector}".`);
      const rule = `${waiting}${SIZERS[selector]}::before{${nodes.join(';')}}`;
      rules.push(
        parent?.type === 'atrule' ? `@${(parent as AtRule).name} ${(parent as AtRule).params}{${rule}}` : rule,
      );
    });
  return rules.join('');
}
