import { readdirSync, readFileSync } from 'node:fs';
import { ADD_ON, ALL_ELEMENTS } from '../../demo/files.ts';
import { CARD_MAKER } from './card-maker.ts';
import { downloadsArticle } from './downloads.ts';
import { frontPage } from './front.ts';
import { layOut, linksTo, type Page } from './layout.ts';
import { fromMarkdown, liveSnippetsIn } from './markdown.ts';
import { reference } from './reference.ts';
import { scriptsIn } from './snippets.ts';

/** The manual's pages in order: those of docs/, the downloads and the reference. */
const ORDER = [
  'jelly-study',
  'jelly-press',
  'jelly-cake',
  'elements',
  'interface',
  'models',
  'card',
  'sharing',
  'languages',
  'recipes',
  'downloads',
  'cms',
  'frameworks',
  'host-pages',
  'theming',
  'security-policy',
  'testing',
  'reference',
  'architecture',
  'specimens',
  'performance',
  'commands',
];

function manualPages(): Page[] {
  const articles = new Map<string, { title: string; html: string; scripts?: string[] }>([
    ['reference', { title: 'Reference', html: reference() }],
    ['downloads', { title: 'Downloads', html: downloadsArticle() }],
  ]);
  for (const file of readdirSync('docs').filter((name) => name.endsWith('.md'))) {
    const text = readFileSync(`docs/${file}`, 'utf8');
    articles.set(file.replace('.md', ''), {
      title: /^# (.*)/.exec(text)?.[1].replaceAll('`', '') ?? file,
      html: fromMarkdown(text),
      scripts: scriptsIn(liveSnippetsIn(text).join('\n')),
    });
  }
  const titles = Object.fromEntries(
    [...ORDER.filter((name) => articles.has(name)), ...articles.keys()].map((name) => [
      name,
      articles.get(name)?.title ?? name,
    ]),
  );
  return [...articles].map(([name, { title, html, scripts = [] }]): Page => ({
    name,
    title: `${title} · Jelly Elements`,
    scripts,
    body: `<div class="manual"><a class="to-contents" href="#manual-pages">All pages of the manual</a><article>${html}</article><nav id="manual-pages" aria-label="Manual">${linksTo(titles, name)}</nav></div>`,
  }));
}

const BUILDER: Page = {
  name: 'builder',
  title: 'Snippet builder · Jelly Elements',
  scripts: [ALL_ELEMENTS, ADD_ON, 'builder.js'],
  body: '<div class="wide"><h1>Make it yours</h1><p class="lede">Choose a toy, dress it, and take it to your page.</p><div id="builder"></div></div>',
};

/** Every page's HTML, by its file name. */
export const sitePages = (): Map<string, string> =>
  new Map([frontPage(), BUILDER, CARD_MAKER, ...manualPages()].map((page) => [`${page.name}.html`, layOut(page)]));
