const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Escapes text for an element's content, or for an attribute in double quotes. */
export const escapeHtml = (text: string): string => text.replaceAll(/[&<>"]/g, (letter) => ENTITIES[letter]);

/** Escapes code for an inline `<script>`, in which `</script` and `<!--` would mislead the HTML parser. */
export const escapeScript = (script: string): string => script.replaceAll(/<(\/script|!--)/gi, '\\x3C$1');

/** Writes attributes, each with a space before it. `true` gives a bare attribute. */
export const attributesOf = (pairs: readonly (readonly [string, string | true])[]): string =>
  pairs.map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escapeHtml(value)}"`)).join('');

/** Writes a line for each script. */
export const scriptLines = (addresses: readonly string[]): string =>
  addresses.map((address) => `<script src="${escapeHtml(address)}" defer></script>\n`).join('');
