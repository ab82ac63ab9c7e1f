// The reference's definitions of the types that the elements name, from the package's own declarations.
import { readFileSync } from 'node:fs';
import { MODULES } from '../package/elements.ts';
import { codeBlock } from './markdown.ts';

/** A declaration starts in the first column, under any comment, and ends before the next blank line that is not inside it. */
const DECLARATION = /^(?:\/\*\*(?:(?!\*\/)[^])*\*\/\n)?export (?:interface|type) (\w+)[^]*?(?=\n\n\S|\n*$(?![^]))/gm;
const MESSAGES = /^Jelly(\w+)Messages$/;

const declarations = (): [name: string, text: string][] =>
  [...readFileSync(`${MODULES}/types.d.ts`, 'utf8').matchAll(DECLARATION)]
    .map(([text, name]): [string, string] => [name, text.replace(/^export /m, '')])
    .toSorted(([a], [b]) => a.localeCompare(b));

/** Links each of our types in some highlighted code to its definition. One with no definition fails the build. */
export const linkTypes = (html: string): string => html.replaceAll(/\bJelly[A-Z]\w+/g, '<a href="#$&">$&</a>');

function definition([name, text]: [string, string]): string {
  const element = MESSAGES.exec(name)?.[1].toLowerCase();
  const body = element
    ? `<p>An object with a string for each of <a href="#jelly-${element}-message-keys">the ${element}’s message keys</a>.</p>`
    : linkTypes(codeBlock(text, 'ts')).replace(`<a href="#${name}">${name}</a>`, name);
  return `<h3 id="${name}"><code>${name}</code></h3>${body}`;
}

export const typesSection = (): string =>
  `<h2 id="types">Types</h2><p>The package exports these for TypeScript.</p>${declarations().map(definition).join('\n')}`;
