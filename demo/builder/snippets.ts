import { attributesOf, escapeHtml } from '../markup.ts';
import { changesIn, type Design, folderOf, isTransparent, scriptOf } from './design.ts';
import { ADD_ON, needsAddOn } from './source.ts';

type Pairs = [name: string, value: string][];

/** What a design puts in its tag. */
export interface Parts {
  /** A flag's value is `true`. */
  readonly attributes: [name: string, value: string | true][];
  readonly styles: Pairs;
  readonly slots: Pairs;
}

const FRAME_HEIGHT = '640';

export function partsOf(design: Design): Parts {
  const changes = changesIn(design);
  const inTarget = (wanted?: string): typeof changes => changes.filter(([{ target }]) => target === wanted);
  const attributes = inTarget().map(([{ name, kind }, value]): Parts['attributes'][0] => [
    name,
    kind === 'flag' || value,
  ]);
  const isImplied = attributes.some(([name]) => name === 'text' || name === 'src');
  const styles = inTarget('style').map(([{ name, group }, value]): Pairs[0] =>
    group === 'Size' ? [name, `${value}px`] : [`--jelly-${name}`, value],
  );
  return {
    attributes: [...(isImplied ? [] : Object.entries(design.toy.attributes)), ...attributes],
    // Until its script has run, the tag is inline and would not keep its height.
    styles: styles.some(([name]) => name === 'height') ? [['display', 'block'], ...styles] : styles,
    slots: inTarget('slot').map(([{ name }, value]) => [name, value]),
  };
}

const cssOf = (styles: Pairs): string => styles.map((pair) => pair.join(': ')).join('; ');
const importsOf = (design: Design): string =>
  [design.toy.tag.replace('jelly-', ''), ...(needsAddOn(design) ? ['models'] : [])]
    .map((entry) => `import 'jelly-elements/${entry}';`)
    .join('\n');

/** Gives the standalone page's address. It lies beside the script, unless the address given is itself a page's. */
function pageOf(design: Design): string {
  const address = scriptOf(design).replace(/[?#].*/, '');
  return address.endsWith('.html') ? address : `${folderOf(design)}${design.toy.page}.html`;
}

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
  const scripts = [scriptOf(design), ...(needsAddOn(design) ? [folderOf(design) + ADD_ON] : [])];
  return scripts.map((address) => `<script src="${escapeHtml(address)}" defer></script>\n`).join('') + tagOf(design);
}

function iframe(design: Design): string {
  const changes = changesIn(design);
  const sizeOf = (wanted: string): string | undefined => changes.find(([{ name }]) => name === wanted)?.[1];
  const query = new URLSearchParams(
    changes.filter(([{ group }]) => group !== 'Size').map(([{ name }, value]) => [name, value]),
  ).toString();
  const src = pageOf(design) + (query && `?${query}`);
  const maxWidth: Pairs = sizeOf('max-width') ? [['max-width', `${sizeOf('max-width')}px`]] : [];
  // A browser paints an opaque ground behind a frame whose colour scheme differs from that of the page in it.
  const scheme: Pairs = isTransparent(design) ? [['color-scheme', 'light']] : [];
  const style = cssOf([
    ['display', 'block'],
    ['width', '100%'],
    ...maxWidth,
    ['height', `${sizeOf('height') ?? FRAME_HEIGHT}px`],
    ['border', '0'],
    ...scheme,
  ]);
  return `<iframe${attributesOf([
    ['src', src],
    ['title', `${design.toy.name}, in jelly`],
    ['loading', 'lazy'],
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

export const FORMATS = { HTML: html, iframe, React: react, Vue: vue } as const;
export type Format = keyof typeof FORMATS;
