import type { ClassField, ClassMethod, Parameter, Type } from 'custom-elements-manifest/schema';
import type { CommonMessages } from '../../components/base/messages.ts';
import { CAKE_MESSAGES } from '../../components/cake/strings.ts';
import { PRESS_MESSAGES } from '../../components/press/strings.ts';
import type { FormControl } from '../../components/settings/form-control.ts';
import { messagesOf } from '../../components/study/strings.ts';
import { escapeHtml } from '../../demo/markup.ts';
import { type ElementClass, readElements } from '../package/elements.ts';
import { inlineMarkdown, scrolling } from './markdown.ts';
import { linkTypes, typesSection } from './types.ts';

interface Member {
  readonly name: string;
  readonly description?: string;
  readonly type?: Type;
  readonly default?: string;
  readonly control?: FormControl;
}

const MESSAGES: Readonly<Record<string, CommonMessages>> = {
  'jelly-study': messagesOf('melon-slice'),
  'jelly-press': PRESS_MESSAGES,
  'jelly-cake': CAKE_MESSAGES,
};

const code = (text: string): string => `<code>${escapeHtml(text)}</code>`;

function row({ name, description = '', type, default: fallback, control }: Member): string {
  const facts = [
    type && linkTypes(code(type.text.replace(/^CustomEvent<(.*)>$/, 'detail: $1'))),
    control?.options && `Any of: ${code(control.options.join(' '))}`,
    fallback && `Default: ${code(fallback)}`,
  ].filter(Boolean);
  return `<tr><td>${code(name)}</td><td>${inlineMarkdown(description)}${facts.map((fact) => `<small>${fact}</small>`).join('')}</td></tr>`;
}

function signatureOf({ name, description, parameters = [], return: result }: ClassMethod): Member {
  const shown = ({ name: parameter, default: fallback, type }: Parameter): string => {
    // An object of options is shown by its keys.
    if (type?.text.startsWith('{')) return `{ ${type.text.match(/\w+(?=\??:)/g)?.join(', ')} }`;
    return fallback ? `${parameter} = ${fallback}` : parameter;
  };
  return {
    name: `${name}(${parameters.map(shown).join(', ')})`,
    description,
    type: result?.type?.text === 'void' ? undefined : result?.type,
  };
}

function sectionOf({
  tagName,
  description = '',
  attributes,
  members = [],
  events,
  slots,
  cssParts,
  cssProperties,
}: ElementClass): string {
  const fields = members.filter((member): member is ClassField => member.kind === 'field');
  const tables = {
    Attributes: attributes?.map(row),
    Properties: fields.map((field) =>
      row({ ...field, description: `${field.description}${'readonly' in field ? ' Read only.' : ''}` }),
    ),
    Methods: members
      .filter((member): member is ClassMethod => member.kind === 'method')
      .map(signatureOf)
      .map(row),
    Events: events?.map(row),
    Slots: slots?.map(row),
    Parts: cssParts?.map(row),
    'CSS properties': cssProperties?.map(row),
    'Message keys': Object.entries(MESSAGES[tagName]).map(
      ([key, text]) => `<tr><td>${code(key)}</td><td>${escapeHtml(text)}</td></tr>`,
    ),
  };
  const idOf = (title: string): string => `${tagName}-${title.toLowerCase().replace(' ', '-')}`;
  const contents = Object.keys(tables)
    .map((title) => `<a href="#${idOf(title)}">${title}</a>`)
    .join(' · ');
  const sections = Object.entries(tables).map(
    ([title, rows = []]) =>
      `<h3 id="${idOf(title)}">${title}</h3><table><thead><tr><th>Name</th><th>${title === 'Message keys' ? 'Default' : 'Meaning'}</th></tr></thead><tbody>${rows.join('\n')}</tbody></table>`,
  );
  return `<h2 id="${tagName}">${code(`<${tagName}>`)}</h2><p>${inlineMarkdown(description)}</p><p>${contents}</p>${sections.join('\n')}`;
}

export function reference(): string {
  const elements = readElements().toReversed();
  const contents = elements.map(({ tagName }) => `<a href="#${tagName}">${code(`<${tagName}>`)}</a>`).join(', ');
  return scrolling(
    `<h1>Reference</h1><p>Every public member of ${contents}, from <a href="custom-elements.json" download>the manifest</a>, and <a href="#types">the types</a> that they name.</p>${elements.map(sectionOf).join('\n')}${typesSection()}`,
  );
}
