/** The languages that ship, each by its own name for itself. */
export const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  fr: 'Français',
  es: 'Español',
  pt: 'Português',
  ja: '日本語',
  zh: '简体中文',
  ar: 'العربية',
} as const;

export type Language = keyof typeof LANGUAGES;

/** The shipped language of a tag as people write it, such as `de-AT`, `DE` or `pt_BR`. Null if there is none. */
export function matchLanguage(tag: string | null | undefined): Language | null {
  const code = /[a-z]+/.exec(tag?.toLowerCase() ?? '')?.[0] ?? '';
  return Object.keys(LANGUAGES).includes(code) ? (code as Language) : null;
}

/** Which way a shipped language is written. */
export const directionOf = (language: Language): 'ltr' | 'rtl' => (language === 'ar' ? 'rtl' : 'ltr');
