const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** For an element's content, or an attribute in double quotes. */
export const escapeHtml = (text: string): string => text.replaceAll(/[&<>"]/g, (letter) => ENTITIES[letter]);

/** For the content of a `<script>`, which these would end or derail. */
export const escapeScript = (script: string): string => script.replaceAll(/<(\/script|!--)/gi, '\\x3C$1');

/** Each with a space before it. An empty value is a bare attribute. */
export const attributesOf = (pairs: readonly (readonly [string, string])[]): string =>
  pairs.map(([name, value]) => (value === '' ? ` ${name}` : ` ${name}="${escapeHtml(value)}"`)).join('');
