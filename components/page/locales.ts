import { page } from './page.ts';

/** A registered language. A locale file may be older or newer than the elements' script, so this shape must stay. */
export interface Locale {
  readonly dir: 'ltr' | 'rtl';
  /** The messages of `press`, `cake`, each variant of the study, and `specimen`, which serves any other variant. */
  readonly tables: Readonly<Record<string, Readonly<Record<string, string | undefined>> | undefined>>;
}

/** Called by a locale file, before or after the elements' script has run. */
export function registerLocale(code: string, locale: Locale): void {
  (page().locales ??= new Map()).set(code, locale);
  for (const watcher of page().localeWatchers ?? []) watcher();
}
