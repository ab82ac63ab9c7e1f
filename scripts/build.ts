import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { escapeScript } from '../demo/markup.ts';
import { bundle } from './bundle.ts';
import { packageFiles } from './package/index.ts';

const STUDY_PAGES = [
  { file: 'melon-jelly-knife', title: 'Melon Jelly Knife', variant: 'melon-slice' },
  { file: 'whole-melon', title: 'Whole Melon', variant: 'whole-melon' },
  { file: 'whole-orange-jelly', title: 'Whole Orange Jelly', variant: 'whole-orange' },
];

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function writeAndWeigh(path: string, text: string): void {
  write(path, text);
  console.log(`${path}  ${(gzipSync(text).length / 1000).toFixed(1)} kB gzipped`);
}

async function writeScript(name: string, entry: string): Promise<void> {
  const files = await bundle(entry, name, true);
  // The last line is a comment, and another script may be joined on.
  writeAndWeigh(`dist/${name}`, `${files[name]}\n`);
  write(`dist/${name}.map`, files[`${name}.map`]);
}

/** A demo page with its script inside it. */
async function standalone(page: string, entry: string): Promise<string> {
  const { 'page.js': script } = await bundle(`demo/standalone/${entry}`, 'page.js', false);
  return readFileSync(`demo/standalone/${page}`, 'utf8').replace(
    /<script type="module" src="[^"]*"><\/script>/,
    () => `<script type="module">${escapeScript(script)}</script>`,
  );
}

rmSync('dist', { recursive: true, force: true });
await writeScript('jelly-elements.min.js', 'components/index.ts');
for (const name of ['study', 'press', 'cake']) await writeScript(`jelly-${name}.min.js`, `components/${name}/index.ts`);
await writeScript('jelly-models.min.js', 'components/models/index.ts');
const study = await standalone('study.html', 'study-page.ts');
for (const { file, title, variant } of STUDY_PAGES) {
  writeAndWeigh(
    `dist/standalone/${file}.html`,
    study.replaceAll(STUDY_PAGES[0].title, title).replace('<jelly-study ', `<jelly-study variant="${variant}" `),
  );
}
// A word is sent as a link to people whose browsers nobody chose, so this page takes either back end.
writeAndWeigh(
  'dist/standalone/custom.html',
  study
    .replaceAll(STUDY_PAGES[0].title, 'Cast in Jelly')
    .replace('<jelly-study renderer="webgpu"', '<jelly-study variant="custom"'),
);
writeAndWeigh('dist/standalone/jelly-press.html', await standalone('press.html', 'press-page.ts'));
writeAndWeigh('dist/standalone/rainbow-jelly-cake.html', await standalone('cake.html', 'cake-page.ts'));
for (const [path, text] of await packageFiles()) write(path, text);
