// Puts a standalone page into the language that its address asks for. Importing it registers every language.
import { wellFormed } from '../../components/controllers/language.ts';
import { TRANSLATIONS } from '../../components/locales/all.ts';
import { matchLanguage } from '../../components/locales/languages.ts';
import type { Translation } from '../../components/locales/translation.ts';

/** Gives a function that applies a language tag to the page. With no tag, the page goes back to its own language. */
export function languageApplier(element: HTMLElement & { readonly variant?: string }): (tag?: string) => void {
  const root = document.documentElement;
  const heading = document.querySelector('main > h1');
  const own = { lang: root.lang, dir: root.dir, title: document.title, heading: heading?.textContent ?? '' };
  let isApplied = false;
  return (written): void => {
    const tag = written?.trim() ? wellFormed(written) : null;
    if (!tag && !isApplied) return;
    isApplied = true;
    // The address may bring `messages` in a language that does not ship, so the element gets the tag in any case.
    if (tag) element.lang = tag;
    else element.removeAttribute('lang');
    const translation = TRANSLATIONS[matchLanguage(tag) ?? 'en'];
    const name = element.variant ?? element.localName.replace('jelly-', '');
    const title = translation?.titles[name as keyof Translation['titles']];
    root.lang = tag ? (translation ? tag : 'en') : own.lang;
    root.dir = tag ? (translation?.dir ?? 'ltr') : own.dir;
    document.title = title ?? own.title;
    heading?.replaceChildren(title ?? own.heading);
  };
}
