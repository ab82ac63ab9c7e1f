import hljs from 'highlight.js';
import { Marked, type Tokens } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { escapeHtml } from '../../demo/markup.ts';

const LANGUAGES: Readonly<Record<string, string>> = { vue: 'xml', wgsl: 'rust' };

export function codeBlock(text: string, written: string): string {
  const language = LANGUAGES[written] ?? written;
  const coloured = hljs.getLanguage(language) ? hljs.highlight(text, { language }).value : escapeHtml(text);
  return `<div class="code"><pre><code>${coloured}</code></pre><button type="button" class="copy" aria-live="polite">Copy</button></div>`;
}

/** A block marked `html live` also runs, above its source and a log of its events. The page has the script already. */
function code({ text, lang = '' }: Tokens.Code): string {
  const [language, mark] = lang.split(' ');
  const source = codeBlock(text, language);
  if (mark !== 'live') return source;
  const running = text.replace(/<script src=.*?<\/script>/, '');
  return `<div class="example"><div class="live">${running}</div>${source}<div class="log" role="group" aria-label="Events" tabindex="0"></div></div>`;
}

const marked = new Marked(gfmHeadingId(), {
  renderer: { code },
  walkTokens(token): void {
    if (token.type === 'link')
      token.href = (token as Tokens.Link).href.replace(/^\.\.\//, '').replace(/^([\w-]+)\.md/, '$1.html');
  },
});

/** A table that is too wide for a phone scrolls by itself. */
export const scrolling = (html: string): string =>
  html
    .replaceAll('<table>', '<div class="table" role="group" aria-label="Table" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>');

export const fromMarkdown = (text: string): string => scrolling(marked.parse(text, { async: false }));

export const inlineMarkdown = (text: string): string => marked.parseInline(text, { async: false });
