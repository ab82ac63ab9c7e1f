// A design, written in the fragment of the builder's address.
import { matchLanguage } from '../../components/locales/languages.ts';
import { TOYS } from '../toys.ts';
import { writtenChangesIn } from './addresses.ts';
import { BLANK, type Design } from './design.ts';
import { EMPTY_LIST, linkedFieldsOf } from './fields.ts';
import { normalise, validationError } from './validation.ts';

/** The parameters that social sites and mailing lists add to a link. Some put a `?` before them, even in a fragment. */
const TRACKER = /[?&](\w*clid|utm_\w+|mc_[ce]id|igshi?d?|[gw]braid|_ga|_gl|_hs\w+|mkt_tok|ref|si)=[^&]*/gi;

/** The toy is always named, because an empty fragment starts from the reader's own language. */
export function toFragment(design: Design): string {
  const changes = writtenChangesIn(design, linkedFieldsOf(design.toy)).map(([{ name }, value]) => [name, value]);
  return new URLSearchParams([['toy', design.toy.id], ...changes]).toString();
}

/** `URLSearchParams` would pass over an escape that was cut short. */
function isWhole(pair: string): boolean {
  try {
    return decodeURIComponent(pair) !== '';
  } catch {
    return false;
  }
}

const readersLanguage = (): string => navigator.languages.map(matchLanguage).find(Boolean) ?? 'en';

/**
 * Reads a design from a fragment, and names the parameters that could not be used. A link with no language is in
 * English. No link at all, or `lang=auto`, is in the reader's.
 */
export function fromFragment(fragment: string): { design: Design; lost: string[] } {
  const pairs = `&${fragment}`.replaceAll(TRACKER, '').replaceAll('&amp;', '&').split('&').filter(Boolean);
  const toyId = new URLSearchParams(pairs.join('&')).get('toy');
  const toy = TOYS.find(({ id }) => id === toyId) ?? BLANK.toy;
  const typed: Record<string, string> = pairs.length === 0 ? { lang: readersLanguage() } : {};
  const lost = toyId === null || toyId === toy.id ? [] : ['Toy'];
  for (const pair of pairs) {
    const [[name, written]] = new URLSearchParams(pair);
    if (name === 'toy') continue;
    const field = linkedFieldsOf(toy).find((each) => each.name === name);
    const value = pair === 'lang=auto' ? readersLanguage() : written || (field?.canBeEmpty ? EMPTY_LIST : '');
    if (field && isWhole(pair) && !validationError(field, normalise(field, value))) typed[name] = value;
    else lost.push(field?.label ?? name.slice(0, 30));
  }
  return { design: { toy, typed, linked: typed }, lost };
}
