import { type Toy, TOYS } from '../toys.ts';
import { EMPTY_LIST, type Field, fieldsOf, FORMAT, SCRIPT } from './fields.ts';
import { normalise, validationError } from './validation.ts';

/** All that the visitor has chosen. */
export interface Design {
  readonly toy: Toy;
  /** What was typed, by field name. A value may be invalid, or belong to another toy. */
  readonly typed: Readonly<Record<string, string>>;
}

export const BLANK: Design = { toy: TOYS[0], typed: {} };

export const withValue = (design: Design, name: string, value: string): Design => ({
  ...design,
  typed: { ...design.typed, [name]: value },
});

/** Gives a field's value for the snippet. It is empty for the default, and for a value that cannot be used. */
export function valueOf({ typed }: Design, field: Field): string {
  const value = normalise(field, typed[field.name] ?? '');
  return validationError(field, value) ? '' : value;
}

/** Lists the fields that differ from their defaults, with their values. Only an empty list has an empty value. */
export const changesIn = (design: Design, fields: readonly Field[] = fieldsOf(design.toy)): [Field, string][] =>
  fields.flatMap((field): [Field, string][] => {
    const value = valueOf(design, field);
    return value === '' ? [] : [[field, field.canBeEmpty && value === EMPTY_LIST ? '' : value]];
  });

export const scriptOf = (design: Design): string => valueOf(design, SCRIPT) || (SCRIPT.fallback as string);

/** The address of the folder that holds the script, with its last slash. */
export const folderOf = (design: Design): string => scriptOf(design).replace(/[^/?#]*([?#].*)?$/, '');

export const isTransparent = ({ typed }: Design): boolean => typed.backdrop?.trim().toLowerCase() === 'transparent';

export function toFragment(design: Design): string {
  const fields = [...fieldsOf(design.toy), SCRIPT, FORMAT];
  const changes = changesIn(design, fields).map(([{ name }, value]) => [name, value]);
  return new URLSearchParams(design.toy === BLANK.toy ? changes : [['toy', design.toy.id], ...changes]).toString();
}

/** Reads a design from the builder's address, or gives null if the link is damaged. */
export function fromFragment(fragment: string): Design | null {
  try {
    // The parser below would pass over an escape that was cut short.
    decodeURIComponent(fragment);
  } catch {
    return null;
  }
  const { toy: id = BLANK.toy.id, ...typed } = Object.fromEntries(new URLSearchParams(fragment));
  const toy = TOYS.find((each) => each.id === id);
  const fields = toy ? [...fieldsOf(toy), SCRIPT, FORMAT] : [];
  for (const { name, canBeEmpty } of fields) if (canBeEmpty && typed[name] === '') typed[name] = EMPTY_LIST;
  const isValid = Object.entries(typed).every(([name, value]) =>
    fields.some((field) => field.name === name && !validationError(field, normalise(field, value))),
  );
  return toy && isValid ? { toy, typed } : null;
}
