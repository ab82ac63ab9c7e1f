import type { SettingAttribute } from '../../components/settings/form-control.ts';
import type { ElementClass } from './elements.ts';

const markdown = (value: string = ''): object => ({ kind: 'markdown', value });

function section(title: string, items: readonly { name: string; description?: string }[] = []): string {
  return items.length === 0
    ? ''
    : `\n\n**${title}**\n\n${items.map(({ name, description }) => `- \`${name}\`: ${description}`).join('\n')}`;
}

function attribute({ name, description, control, type: { text } = { text: '' } }: SettingAttribute): object {
  const keywords = control?.options ?? [...text.matchAll(/'([^']*)'/g)].map(([, value]) => value);
  const values = keywords.map((keyword) => ({ name: keyword }));
  // The editor completes an attribute of the set `v` with no `=""`.
  return {
    name,
    description: markdown(description),
    ...(text === 'boolean' && { valueSet: 'v' }),
    ...(values.length > 0 && { values }),
  };
}

/** Completions and hovers for HTML files, in VS Code's custom data format. */
export function htmlData(elements: readonly ElementClass[]): string {
  const tags = elements.map(({ tagName, description, attributes = [], events, slots, cssParts, cssProperties }) => ({
    name: tagName,
    description: markdown(
      `${description}${section('Events', events)}${section('Slots', slots)}${section('CSS parts', cssParts)}${section('CSS properties', cssProperties)}`,
    ),
    attributes: attributes.map(attribute),
  }));
  return `${JSON.stringify({ version: 1.1, tags }, null, 2)}\n`;
}
