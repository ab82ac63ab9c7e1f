// What a block saves, and the changes that the editor makes to it.
import type { BlockField, BlockToy } from './config.ts';

export const BLOCK = 'jelly-elements/toy';

/** A shortcode's options, by name. A flag that is on is empty. */
export type Options = Readonly<Record<string, string>>;

export interface BlockAttributes {
  /** Unset until a toy is chosen. */
  readonly tag?: string;
  readonly options: Options;
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Values are saved as HTML text, because WordPress strips whatever looks like a tag from an Author's blocks. */
const toHtml = (text: string): string => text.replaceAll(/[&<>]/g, (character) => ENTITIES[character]);
const fromHtml = (html: string): string =>
  html.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

export function optionOf(options: Options, name: string): string | undefined {
  // A press with a word or a logo crushes that, unless it is given a fruit.
  if (name === 'fruit' && !options.fruit && (options.text || options.src)) return 'custom';
  return typeof options[name] === 'string' ? fromHtml(options[name]) : undefined;
}

/** Sets an option, or unsets it with undefined. */
export function withOption(options: Options, name: string, value: string | undefined): Options {
  const changed: Record<string, string> = { ...options };
  if (value === undefined) delete changed[name];
  else changed[name] = toHtml(value);
  // A logo would hide the new word, and a chosen fruit would hide either.
  if (value && name === 'text') delete changed.src;
  if (value && (name === 'text' || name === 'src')) delete changed.fruit;
  return changed;
}

/** Of an element's toys, the one that its options pick, or else its first. */
export function toyOf({ tag, options }: BlockAttributes): BlockToy | undefined {
  const toys = jellyEditor.toys.filter((toy) => toy.tag === tag);
  return toys.find(({ attributes }) => attributes.variant === options.variant) ?? toys[0];
}

const accepts = ({ kind, options }: BlockField, value: string): boolean =>
  !options || (kind === 'list' ? value.split(' ').filter(Boolean) : [value]).every((each) => options.includes(each));

/** Changes the toy, and keeps the options that the new one takes too. */
export function withToy({ tag, attributes, fields }: BlockToy, options: Options = {}): BlockAttributes {
  const kept = Object.entries(options).filter(([name, value]) =>
    fields.some((field) => field.name === name && accepts(field, value)),
  );
  return { tag, options: { ...attributes, ...Object.fromEntries(kept) } };
}
