import type { COMMON_MESSAGES, PluralForms } from '../base/messages.ts';
import type { CAKE_MESSAGES, CountedKey } from '../cake/strings.ts';
import type { SOURCE_MESSAGES } from '../custom/strings.ts';
import { registerLocale } from '../page/locales.ts';
import type { PRESS_MESSAGES } from '../press/strings.ts';
import { type StudySections, studyTables } from '../study/tables.ts';

type Common = typeof COMMON_MESSAGES;
type Source = typeof SOURCE_MESSAGES;

/** Every string of one language. The keys are those of the English, in each element's `strings.ts`. */
export interface Translation {
  readonly dir: 'ltr' | 'rtl';
  /** The titles of the standalone pages, by the names of their tables. */
  readonly titles: Readonly<
    Record<'melon-slice' | 'whole-melon' | 'whole-orange' | 'gummy-bear' | 'custom' | 'press' | 'cake', string>
  >;
  readonly common: Common;
  readonly source: Source;
  readonly study: StudySections & { readonly slice: PluralForms<'announceCut'> };
  readonly press: Omit<typeof PRESS_MESSAGES, Exclude<keyof Common | keyof Source, 'fallbackTitle'>>;
  readonly cake: Omit<typeof CAKE_MESSAGES, Exclude<keyof Common, 'fallbackTitle' | 'fallbackKicker'>> &
    PluralForms<CountedKey>;
}

/** Gives every element's whole table, as a locale holds them. */
export function tablesOf({ common, source, study, press, cake }: Translation): Record<string, Record<string, string>> {
  const variants = Object.entries(studyTables(study)).map(([name, own]) => [name, { ...common, ...source, ...own }]);
  return { ...Object.fromEntries(variants), press: { ...common, ...source, ...press }, cake: { ...common, ...cake } };
}

export function register(code: string, translation: Translation): void {
  // A server has no elements to translate.
  if (typeof document !== 'undefined') registerLocale(code, { dir: translation.dir, tables: tablesOf(translation) });
}
