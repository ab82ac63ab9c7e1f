import { readdirSync, readFileSync } from 'node:fs';
import { CARD_MAKER } from './card-maker.ts';
import { frontPage } from './front.ts';
import { layOut, linksTo, type Page } from './layout.ts';
import { fromMarkdown } from './markdown.ts';
import { reference } from './reference.ts';

/** The manual's pages in order: those of docs/, and the reference. */
const ORDER = [
  'jelly-study',
  'jelly-press',
  'jelly-cake',
  'elements',
  'models',
  'recipes',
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
const ELEMENTS = 'jelly-elements.min.js';

function manualPages(): Page[] {
  const articles = new Map([['reference', { title: 'Reference', html: reference() }]]);
  for (const file of readdirSync('docs').filter((name) => name.endsWith('.md'))) {
    const text = readFileSync(`docs/${file}`, 'utf8');
    articles.set(file.replace('.md', ''), {
      title: /^# (.*)/.exec(text)?.[1].replaceAll('`', '') ?? file,
      html: fromMarkdown(text),
    });
  }
  const titles = Object.fromEntries(
    [...ORDER, ...articles.keys()].map((name) => [name, articles.get(name)?.title ?? name]),
  );
  return [...articles].map(([name, { title, html }]): Page => ({
    name,
    title: `${title} · Jelly Elements`,
    scripts: html.includes('class="live"') ? [ELEMENTS] : [],
    body: `<div class="manual"><article>${html}</article><nav aria-label="Manual">${linksTo(titles, name)}</nav></div>`,
  }));
}

const BUILDER: Page = {
  name: 'builder',
  title: 'Snippet builder · Jelly Elements',
  scripts: [ELEMENTS, 'jelly-models.min.js', 'builder.js'],
  body: '<div class="wide"><h1>Make it yours</h1><p class="lede">Choose, copy, paste. This page’s address keeps your choices, so you can send it on.</p><div id="builder"></div></div>',
};

/** Every page's HTML, by its file name. */
export const sitePages = (): Map<string, string> =>
  new Map([frontPage(), BUILDER, CARD_MAKER, ...manualPages()].map((page) => [`${page.name}.html`, layOut(page)]));
