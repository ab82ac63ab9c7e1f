import { scriptsFor } from '../files.ts';
import { attributesOf, escapeHtml, scriptLines } from '../markup.ts';
import { folderOf, pageOf, scriptOf, writtenChangesIn } from './addresses.ts';
import { type Design, isTransparent, languageOf, valueNamed, valueOf } from './design.ts';
import { FORMAT, isSize } from './fields.ts';
import { frameHeightOf } from './frame-height.ts';
import { shortcodeOf } from './shortcode.ts';
import { needsAddOn } from './source.ts';

type Pairs = [name: string, value: string][];

/** What a design puts in its tag. */
export interface Parts {
  /** A flag's value is `true`. */
  readonly attributes: [name: string, value: string | true][];
  readonly styles: Pairs;
  readonly slots: Pairs;
}

export function partsOf(design: Design): Parts {
  const changes = writtenChangesIn(design);
  const inTarget = (wanted?: string): typeof changes => changes.filter(([{ target }]) => target === wanted);
  const attributes = inTarget().map(([{ name, kind }, value]): Parts['attributes'][0] => [
    name,
    kind === 'flag' || value,
  ]);
  const isImplied = attributes.some(([name]) => name === 'text' || name === 'src');
  const styles = inTarget('style').map(([field, value]): Pairs[0] =>
    isSize(field) ? [field.name, `${value}px`] : [`--jelly-${field.name}`, value],
  );
  return {
    attributes: [...(isImplied ? [] : Object.entries(design.toy.attributes)), ...attributes],
    // Until its script has run, the tag is inline and would not keep its height.
    styles: styles.some(([name]) => name === 'height') ? [['display', 'block'], ...styles] : styles,
    slots: inTarget('slot').map(([{ name }, value]) => [name, value]),
  };
}

const cssOf = (styles: Pairs): string => styles.map((pair) => pair.join(': ')).join('; ');

/** The files that a design loads: the element's script, and then its add-ons. */
export const scriptsOf = (design: Design): string[] =>
  scriptsFor([design.toy.tag], needsAddOn(design), [languageOf(design)]);

/** Each script has a module of the same name: `jelly-study.min.js` is `jelly-elements/study`. */
const importsOf = (design: Design): string =>
  scriptsOf(design)
    .map((file) => `import 'jelly-elements/${file.replaceAll(/^jelly-|(\.min)?\.js$/g, '')}';`)
    .join('\n');

function element(tag: string, opening: string, children: readonly string[], indent: string): string {
  const lines = children.map((child) => `\n${indent}  ${child}`).join('');
  return `<${tag}${opening}>${lines && `${lines}\n${indent}`}</${tag}>`;
}

export function tagOf(
  design: Design,
  { attributes, styles, slots }: Parts = partsOf(design),
  indent: string = '',
  slotAttributes: string = '',
): string {
  const opening = attributesOf(styles.length > 0 ? [...attributes, ['style', cssOf(styles)]] : attributes);
  return element(
    design.toy.tag,
    opening,
    slots.map(([name, text]) => `<span slot="${name}"${slotAttributes}>${escapeHtml(text)}</span>`),
    indent,
  );
}

function html(design: Design): string {
  const [, ...addOns] = scriptsOf(design);
  return scriptLines([scriptOf(design), ...addOns.map((file) => folderOf(design) + file)]) + tagOf(design);
}

function iframe(design: Design): string {
  const changes = writtenChangesIn(design).filter(([field]) => !isSize(field));
  const query = new URLSearchParams(changes.map(([{ name }, value]) => [name, value])).toString();
  const src = pageOf(design) + (query && `?${query}`);
  const width = valueNamed(design, 'max-width');
  const maxWidth: Pairs = width ? [['max-width', `${width}px`]] : [];
  // A frame from another site needs leave to open the share sheet.
  const permissions: Pairs = valueNamed(design, 'ui').includes('share') ? [['allow', 'web-share']] : [];
  // A browser paints an opaque ground behind a frame whose colour scheme differs from that of the page in it.
  const scheme: Pairs = isTransparent(design) ? [['color-scheme', 'light']] : [];
  const style = cssOf([
    ['display', 'block'],
    ['width', '100%'],
    ...maxWidth,
    ['height', `${frameHeightOf(design)}px`],
    ['border', '0'],
    ...scheme,
  ]);
  return `<iframe${attributesOf([
    ['src', src],
    ['title', valueNamed(design, 'alt') || valueNamed(design, 'heading') || `${design.toy.name}, in jelly`],
    ['loading', 'lazy'],
    ...permissions,
    ['style', style],
  ])}></iframe>`;
}

/** Writes a string literal that is safe inside a script element too. */
const literal = (text: string): string => JSON.stringify(text).replaceAll('<', '\\u003c');
const isPlain = (text: string): boolean => !/["&<>{}\\]|\s\s/.test(text);

function react(design: Design): string {
  const { attributes, styles, slots } = partsOf(design);
  const props = attributes.map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}=${isPlain(value) ? `"${value}"` : `{${literal(value)}}`}`,
  );
  const style = styles
    .map(([name, value]) => `${name.startsWith('--') ? literal(name) : name.replace('-w', 'W')}: ${literal(value)}`)
    .join(', ');
  const children = slots.map(
    ([name, text]) => `<span slot="${name}">${isPlain(text) ? text : `{${literal(text)}}`}</span>`,
  );
  const tag = element(design.toy.tag, props.join('') + (style && ` style={{ ${style} }}`), children, '    ');
  return `${importsOf(design)}\n\nexport default function Jelly() {\n  return (\n    ${tag}\n  );\n}`;
}

function vue(design: Design): string {
  // `v-pre` stops Vue from reading braces in the slotted text as expressions.
  const tag = tagOf(design, partsOf(design), '  ', ' v-pre');
  return `<script setup>\n${importsOf(design)}\n</script>\n\n<template>\n  ${tag}\n</template>`;
}

const shortcode = (design: Design): string => shortcodeOf(design, partsOf(design));

export const FORMATS = { HTML: html, iframe, WordPress: shortcode, React: react, Vue: vue } as const;
export type Format = keyof typeof FORMATS;

export const formatOf = (design: Design): Format => (valueOf(design, FORMAT) || FORMAT.fallback) as Format;
