import { type Language, matchLanguage } from '../../components/locales/languages.ts';
import { type Toy, TOYS } from '../toys.ts';
import { EMPTY_LIST, type Field, fieldNamed, fieldsOf, linkedFieldsOf } from './fields.ts';
import { normalise, validationError } from './validation.ts';

/** All that the visitor has chosen. */
export interface Design {
  readonly toy: Toy;
  /** What was typed, by field name. A value may be invalid, or belong to another toy. */
  readonly typed: Readonly<Record<string, string>>;
  /** The values that came in the link. */
  readonly linked: Readonly<Record<string, string>>;
}

export const BLANK: Design = { toy: TOYS[0], typed: {}, linked: {} };

export const withValue = (design: Design, name: string, value: string): Design => ({
  ...design,
  typed: { ...design.typed, [name]: value },
});

/** Says what is wrong with a field's value, or gives null if it can be used. */
export const faultOf = ({ typed }: Design, field: Field): string | null =>
  validationError(field, normalise(field, typed[field.name] ?? ''));

export const faultyFieldsIn = (design: Design): Field[] =>
  linkedFieldsOf(design.toy).filter((field) => faultOf(design, field));

/** Gives a field's value. It is empty for the default, and for a value that cannot be used. */
export const valueOf = (design: Design, field: Field): string =>
  faultOf(design, field) ? '' : normalise(field, design.typed[field.name] ?? '');

/** The same, by the field's name. It is also empty if the toy has no such field. */
export function valueNamed(design: Design, name: string): string {
  const field = fieldNamed(design.toy, name);
  return field ? valueOf(design, field) : '';
}

/** Lists the fields that differ from their defaults, with their values. Only an empty list has an empty value. */
export const changesIn = (design: Design, fields: readonly Field[] = fieldsOf(design.toy)): [Field, string][] =>
  fields.flatMap((field): [Field, string][] => {
    const value = valueOf(design, field);
    return value === '' ? [] : [[field, field.canBeEmpty && value === EMPTY_LIST ? '' : value]];
  });

export const languageOf = (design: Design): Language => matchLanguage(valueNamed(design, 'lang')) ?? 'en';

export const isTransparent = ({ typed }: Design): boolean => typed.backdrop?.trim().toLowerCase() === 'transparent';
