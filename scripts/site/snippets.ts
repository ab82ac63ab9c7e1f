// The scripts that a snippet of the manual needs.
import { formatByName } from '../../components/custom/model-format.ts';
import { matchLanguage } from '../../components/locales/languages.ts';
import { FOLDER, scriptsFor } from '../../demo/files.ts';
import { scriptLines } from '../../demo/markup.ts';

const allIn = (markup: string, pattern: RegExp): string[] => [...markup.matchAll(pattern)].map(([, found]) => found);

/** Lists the smallest set of scripts that serves some markup. */
export function scriptsIn(markup: string): string[] {
  const tags = allIn(markup, /<(jelly-(?:study|press|cake))\b/g);
  if (tags.length === 0) return [];
  const languages = allIn(markup, /\slang="([^"]*)"/g).flatMap((tag) => matchLanguage(tag) ?? []);
  return scriptsFor(tags, allIn(markup, /\ssrc="([^"]*)"/g).some(formatByName), languages);
}

/** Makes a snippet whole. The docs leave the script lines out of most, but a reader of the site copies just the one. */
export const withScripts = (snippet: string): string =>
  snippet.includes('<script src') ? snippet : scriptLines(scriptsIn(snippet).map((file) => FOLDER + file)) + snippet;
