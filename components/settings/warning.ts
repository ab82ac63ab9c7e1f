/** HTML does not know curly quotes, so `variant=”melon slice”` reaches the element as `”melon`. */
const LONE_CURLY_QUOTE = /^[‘’‚“”„«»″][^‘’‚“”„«»″]*$/;

function describe(value: unknown): string {
  if (typeof value === 'string') return `"${value.slice(0, 60)}"`;
  return typeof value === 'number' ? String(value) : `of type ${typeof value}`;
}

/** Words the console warning for a value that a setting cannot use. */
export function badValueWarning(tag: string, attribute: string, value: unknown, accepts: string): string {
  const wasSplit = typeof value === 'string' && LONE_CURLY_QUOTE.test(value);
  const cause = wasSplit ? ' Its curly quotes split it at a space: use straight ones.' : '';
  return `<${tag}>: cannot use ${attribute} ${describe(value)}, so the default applies. It accepts ${accepts}.${cause}`;
}

/** Words the console warning for the items of a list that are passed over. */
export function badItemsWarning(tag: string, attribute: string, items: readonly string[], accepts: string): string {
  const named = [...new Set(items)].slice(0, 8).map(describe).join(', ');
  return `<${tag}>: cannot use ${named} in ${attribute}, and the rest applies. It accepts ${accepts}.`;
}
