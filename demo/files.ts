// The built files that a snippet needs, and where every snippet expects them.
import type { Language } from '../components/locales/languages.ts';

/** A path from the top of a site, so that it works from a page in any folder. */
export const FOLDER = '/jelly/';

export const ALL_ELEMENTS = 'jelly-elements.min.js';
export const ADD_ON = 'jelly-models.min.js';
export const PLUG_IN = 'wordpress/jelly-elements.zip';
export const SAMPLE_LOGO = 'logo.svg';

export const localeFileOf = (language: Language): string => `locales/${language}.js`;

/** The last part of a path, without any query or fragment. */
export const nameIn = (path: string): string => path.replace(/[?#].*/, '').replace(/.*\//, '');

/** Lists the smallest set of scripts that serves some tags. The script for all three is smaller than any two others. */
export function scriptsFor(tags: readonly string[], hasModel: boolean, languages: readonly Language[]): string[] {
  return [
    new Set(tags).size > 1 ? ALL_ELEMENTS : `${tags[0]}.min.js`,
    ...(hasModel ? [ADD_ON] : []),
    ...[...new Set(languages)].filter((language) => language !== 'en').map(localeFileOf),
  ];
}
