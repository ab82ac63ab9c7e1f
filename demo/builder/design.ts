import { type Toy, TOYS } from '../toys.ts';
import { faultIn, type Field, fieldsOf, FORMAT, SCRIPT, tidied } from './fields.ts';

/** All that the visitor has chosen. */
export interface Design {
  readonly toy: Toy;
  /** By field name, as typed. Any may be faulty, or belong to another toy. */
  readonly typed: Readonly<Record<string, string>>;
}

export const BLANK: Design = { toy: TOYS[0], typed: {} };

export const withValue = (design: Design, name: string, value: string): Design => ({
  ...design,
  typed: { ...design.typed, [name]: value },
});

/** Empty for the default, and for a value that cannot be used. */
export function valueOf({ typed }: Design, field: Field): string {
  const value = tidied(field, typed[field.name] ?? '');
  return faultIn(field, value) ? '' : value;
}

/** The fields that differ from their defaults. */
export const changesIn = (design: Design, fields: readonly Field[] = fieldsOf(design.toy)): [Field, string][] =>
  fields.map((field): [Field, string] => [field, valueOf(design, field)]).filter(([, value]) => value !== '');

export function toFragment(design: Design): string {
  const changes = changesIn(design, [...fieldsOf(design.toy), SCRIPT, FORMAT]).map(([{ name }, value]) => [
    name,
    value,
  ]);
  return new URLSearchParams(design.toy === BLANK.toy ? changes : [['toy', design.toy.id], ...changes]).toString();
}

/** Null if it is damaged. */
export function fromFragment(fragment: string): Design | null {
  try {
    // The parser below would pass over an escape that was cut short.
    decodeURIComponent(fragment);
  } catch {
    return null;
  }
  const { toy: id = BLANK.toy.id, ...typed } = Object.fromEntries(new URLSearchParams(fragment));
  const toy = TOYS.find((each) => each.id === id),
    fields = toy ? [...fieldsOf(toy), SCRIPT, FORMAT] : [];
  const isSound = Object.entries(typed).every(([name, value]) =>
    fields.some((field) => field.name === name && !faultIn(field, tidied(field, value))),
  );
  return toy && isSound ? { toy, typed } : null;
}
