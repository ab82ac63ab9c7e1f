import { escapeHtml } from '../../demo/markup.ts';

export interface Page {
  /** Without `.html`. Every page is in the one folder, so the site works under any path. */
  readonly name: string;
  readonly title: string;
  readonly body: string;
  readonly scripts: readonly string[];
}

const SECTIONS = {
  'jelly-study': 'Study',
  'jelly-press': 'Press',
  'jelly-cake': 'Cake',
  cms: 'Guides',
  reference: 'Reference',
  builder: 'Builder',
};
const ICON = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><path d="M1 9a15 15 0 0 0 30 0z" fill="#3d7d2c"/><path d="M4.5 9a11.5 11.5 0 0 0 23 0z" fill="#e0243a"/></svg>',
);

export const linksTo = (labels: Readonly<Record<string, string>>, current: string): string =>
  Object.entries(labels)
    .map(
      ([name, label]) =>
        `<a href="${name}.html"${name === current ? ' aria-current="page"' : ''}>${escapeHtml(label)}</a>`,
    )
    .join('');

export function layOut({ name, title, body, scripts }: Page): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="Jelly toys as one tag for any web page.">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<link rel="stylesheet" href="site.css">
<style>@font-face { font-family: 'Titan One'; src: url(titan-one.woff2); }</style>
${['site.js', ...scripts].map((script) => `<script src="${script}" defer></script>`).join('\n')}
</head>
<body>
<header><a href="index.html">Jelly Elements</a><nav aria-label="Site">${linksTo(SECTIONS, name)}</nav><a class="button" href="card-maker.html">Send a card</a></header>
<main>${body}</main>
<footer><a href="downloads.html">Downloads</a>. Free under the <a href="LICENSE.txt">MIT licence</a>. The font Titan One is under the <a href="titan-one-licence.txt">Open Font License</a>.</footer>
</body>
</html>
`;
}
