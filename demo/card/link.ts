// Writes a card's fields into a fragment, and reads them back from whatever chat and mail apps have made of it.
import { type Card, type Field, FIELDS, type Fields, isTextField, toCard } from './card.ts';

/**
 * A written link starts with `has`, the initials of its fields, and ends with this. Between them they show what a cut
 * has taken. The end also takes the punctuation that an app adds or strips, and its escape shows a second encoding.
 */
const END = 'end=%21';

export interface Reading {
  readonly fields: Fields;
  /** The fields that did not arrive whole. Of those, only a message keeps what is left of it. */
  readonly damaged: readonly Field[];
}

/** Chat apps take `_` and `*` for emphasis, and stop a link at a bracket. */
const encode = (text: string): string =>
  new URLSearchParams({ text }).toString().slice('text='.length).replaceAll('_', '%5F').replaceAll('*', '%2A');

/** Never throws: bytes that are no character become U+FFFD. */
const decode = (text: string): string => new URLSearchParams(`text=${text.replaceAll('&', '%26')}`).get('text') ?? '';

/** Gives the fragment, without its `#`. */
export function writeLink(fields: Fields): string {
  const names = FIELDS.filter((name) => fields[name]);
  const pairs = names.map((name) => `${name}=${encode(fields[name] ?? '')}`);
  return [`has=${names.map(([initial]) => initial).join('')}`, ...pairs, END].join('&');
}

/** Splits a query or a fragment into values that are still encoded. Where a name comes twice, the first counts. */
function parametersOf(written: string): Map<string, string> {
  const text = /%3D/i.test(written) && !/(^|[&;])(has|to|age|message)=/i.test(written) ? decode(written) : written;
  const pairs: [name: string, value: string][] = [];
  // A tracker may be added with a `?`, as if there were no fragment.
  for (const piece of text.replace(/^[#?]+/, '').split(/&(?:amp(?:;|%3B))*|\?(?=\w+=)/i)) {
    const [, name, value] = /^(?:%20|[\s+])*(\w+)(?:%20|[\s+])*=(.*)$/s.exec(piece) ?? [];
    const last = pairs[pairs.length - 1] as [string, string] | undefined;
    if (name) pairs.push([name.toLowerCase(), value]);
    // In `from=Tom & Jerry`, the ampersand belongs to the name.
    else if (last && isTextField(last[0]) && !/^[a-z_]*$/.test(piece)) last[1] += `&${piece}`;
  }
  return new Map(pairs.filter(([name], index) => pairs.findIndex(([other]) => other === name) === index));
}

/** Reads the fields of a query and a fragment. Where both have one, the fragment's wins. */
export function readFields({ search, hash }: Pick<URL, 'search' | 'hash'>): Reading {
  const parameters = new Map([...parametersOf(search), ...parametersOf(hash)]);
  const promised = FIELDS.filter(([initial]) => /^[a-z]*/.exec(parameters.get('has') ?? '')?.[0].includes(initial));
  const present = FIELDS.filter((name) => parameters.has(name));
  const isCut = promised.length > 0 && !parameters.has('end') && !/&(e|en|end)$/.test(hash);
  // A cut that fell between two fields has left the one before it whole.
  const cutField = isCut && !/&[a-z]*$/.test(hash) ? present[present.length - 1] : undefined;
  const isEncodedTwice = parameters.get('end')?.startsWith('%2521');

  const fields: Fields = {};
  const damaged = promised.filter((name) => !parameters.has(name));
  for (const name of present) {
    const written = parameters.get(name) ?? '';
    const value = decode(isEncodedTwice ? decode(written) : written);
    if (name !== cutField && !value.includes('\uFFFD')) fields[name] = value;
    else damaged.push(name);
    if (name === 'message' && damaged.includes(name)) fields.message = remainsOf(value, name === cutField);
  }
  return { fields, damaged };
}

/** Puts an ellipsis wherever some of a message is gone. */
function remainsOf(message: string, isCut: boolean): string {
  const marked = isCut ? `${message.replace(/%[\da-f]?$/i, '')}\uFFFD` : message;
  const text = marked.replaceAll(/(\uFFFD(%\w{0,2})?)+/g, '…');
  return text === '…' ? '' : text;
}

/** Reads a card, and lists the fields that it has lost, whole or in part. */
export function readCard(address: Pick<URL, 'search' | 'hash'>): { card: Card; lost: Field[] } {
  const { fields, damaged } = readFields(address);
  const { card, refused } = toCard(fields);
  return { card, lost: FIELDS.filter((name) => damaged.includes(name) || refused.includes(name)) };
}
