import hljs from 'highlight.js';
import { Marked, type Tokens } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { FOLDER } from '../../demo/files.ts';
import { escapeHtml } from '../../demo/markup.ts';
import { downloadNamed } from './downloads.ts';
import { withScripts } from './snippets.ts';

const LANGUAGES: Readonly<Record<string, string>> = { vue: 'xml', wgsl: 'rust' };

export function codeBlock(text: string, written: string): string {
  const language = LANGUAGES[written] ?? written;
  const coloured = hljs.getLanguage(language) ? hljs.highlight(text, { language }).value : escapeHtml(text);
  return `<div class="code"><pre><code>${coloured}</code></pre><button type="button" class="copy" aria-live="polite">Copy</button></div>`;
}

/** Links to the files that a snippet expects on the reader's site. */
function needs(snippet: string): string {
  const paths = [...snippet.matchAll(/\bsrc="([^"?#]*)/g)].flatMap(([, address]) => downloadNamed(address) ?? []);
  const links = [...new Set(paths)].map((path) => `<a href="${path}" download>${path.replace('standalone/', '')}</a>`);
  return links.length > 0
    ? `<p class="needs">For your site’s <code>${FOLDER}</code> folder: ${links.join(', ')}</p>`
    : '';
}

/** A block marked `html live` also runs, above its source and a log of its events. The page has the scripts already. */
function code({ text, lang = '' }: Tokens.Code): string {
  const [language, mark] = lang.split(' ');
  if (language !== 'html') return codeBlock(text, language);
  const snippet = withScripts(text);
  if (mark !== 'live') return codeBlock(snippet, language) + needs(snippet);
  const running = text.replaceAll(/<script src=.*?<\/script>/g, '').replaceAll(`src="${FOLDER}`, 'src="');
  const log = '<div class="log" role="group" aria-label="Events" tabindex="0"></div>';
  return `<div class="example"><div class="live">${running}</div>${codeBlock(snippet, language)}${log}${needs(snippet)}</div>`;
}

/** The name of a built file is a link that downloads it, and that of their folder leads to the list. */
function codespan({ text }: Tokens.Codespan): string | false {
  const path = downloadNamed(text);
  if (path) return `<a href="${path}" download><code>${escapeHtml(text)}</code></a>`;
  const isFolder = /^(dist\/)((standalone|locales|wordpress)\/)?$/.test(text);
  return isFolder && `<a href="downloads.html"><code>${text}</code></a>`;
}

const marked = new Marked(gfmHeadingId(), {
  renderer: { code, codespan },
  walkTokens(token): void {
    if (token.type !== 'link') return;
    const link = token as Tokens.Link;
    link.href = link.href.replace(/^\.\.\//, '').replace(/^([\w-]+)\.md/, '$1.html');
    // A link cannot hold another.
    link.tokens = link.tokens.map((child) =>
      child.type === 'codespan'
        ? { ...child, type: 'html', text: `<code>${escapeHtml(child.text as string)}</code>` }
        : child,
    );
  },
});

export const liveSnippetsIn = (text: string): string[] =>
  marked
    .lexer(text)
    .flatMap((token) => (token.type === 'code' && token.lang === 'html live' ? [token.text as string] : []));

/** A table that is too wide for a phone scrolls by itself. */
export const scrolling = (html: string): string =>
  html
    .replaceAll('<table>', '<div class="table" role="group" aria-label="Table" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>');

export const fromMarkdown = (text: string): string => scrolling(marked.parse(text, { async: false }));

export const inlineMarkdown = (text: string): string => marked.parseInline(text, { async: false });
