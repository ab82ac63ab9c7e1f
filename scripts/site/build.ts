// npm run build:site: writes the documentation site to site/, from docs/, the manifest and the built elements.
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { downloads } from './downloads.ts';
import { READY_PAGE, readyPage } from './front.ts';
import { brokenLinksIn, brokenLinksInReadme } from './links.ts';
import { sitePages } from './pages.ts';

const OUT = 'site';
const FONT = 'node_modules/@fontsource/titan-one';
const SCRIPTS = { site: 'demo/site.ts', builder: 'demo/builder/index.ts', 'card-maker': 'demo/card-maker/index.ts' };

rmSync(OUT, { recursive: true, force: true });
for (const [name, entry] of Object.entries(SCRIPTS)) {
  await build({
    logLevel: 'warn',
    build: {
      outDir: OUT,
      emptyOutDir: false,
      lib: { entry, name: 'page', formats: ['iife'], fileName: (): string => `${name}.js`, cssFileName: name },
    },
  });
}
const filesIn = (folder: string, pattern: RegExp): [string, string][] =>
  readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => [`${folder}/${name}`, name]);
const copies = [
  ...downloads().map(({ source, path }) => [source, path]),
  ...filesIn('dist', /\.min\.js\.map$/),
  ...filesIn('docs', /(?<!\.md)$/),
  ['demo/posters', 'posters'],
  [`${FONT}/files/titan-one-latin-400-normal.woff2`, 'titan-one.woff2'],
  [`${FONT}/LICENSE`, 'titan-one-licence.txt'],
  ['LICENSE', 'LICENSE.txt'],
];
for (const [from, to] of copies) cpSync(from, `${OUT}/${to}`, { recursive: true });
writeFileSync(`${OUT}/${READY_PAGE}`, readyPage());
const pages = sitePages();
for (const [file, html] of pages) writeFileSync(`${OUT}/${file}`, html);

const broken = [
  ...[...pages].flatMap(([file, html]) => brokenLinksIn(html, OUT).map((link) => `${file}: ${link}`)),
  ...brokenLinksInReadme(OUT).map((link) => `README.md: ${link}`),
];
if (broken.length > 0) throw new Error(`These links are broken:\n${broken.join('\n')}`);
console.log(`${OUT}/  ${pages.size} pages`);
