import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { slim } from './plugins/slim.ts';
import { privateNames } from './private-names.ts';

const BANNER = '/*! jelly-elements, MIT. Includes Lit (BSD-3-Clause, (c) Google LLC) and wgpu-matrix (MIT, (c) Gregg Tavares). */';

const PRIVATE_NAMES = privateNames();

const STUDY_PAGES = [
  { file: 'melon-jelly-knife', title: 'Melon Jelly Knife', variant: 'melon-slice' },
  { file: 'whole-melon', title: 'Whole Melon', variant: 'whole-melon' },
  { file: 'whole-orange-jelly', title: 'Whole Orange Jelly', variant: 'whole-orange' },
];

/** One self-contained script. It is wrapped in a function and exports nothing, so it runs as a classic script or a module. */
async function bundle(entry: string): Promise<string> {
  const result = await build({
    logLevel: 'warn',
    plugins: [slim()],
    build: { write: false, target: 'es2022', modulePreload: false, rolldownOptions: { input: entry, output: { format: 'iife', minify: { mangleProps: { include: PRIVATE_NAMES } } } } },
  });
  const { code } = (result as Rolldown.RolldownOutput).output[0];
  // A host may serve the file in any character set, so it holds only ASCII.
  const escaped = code.replaceAll(/[\u0080-\uFFFF]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `${BANNER}\n${escaped}`;
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  console.log(`${path}  ${(gzipSync(text).length / 1000).toFixed(1)} kB gzipped`);
}

/** A demo page with its script inside it. */
async function standalone(page: string, entry: string): Promise<string> {
  const script = await bundle(`demo/standalone/${entry}`);
  return readFileSync(`demo/${page}`, 'utf8').replace(/<script type="module" src="[^"]*"><\/script>/, () => `<script type="module">${script.replaceAll(/<(\/script|!--)/gi, '\\x3C$1')}</script>`);
}

rmSync('dist', { recursive: true, force: true });
write('dist/jelly-elements.min.js', await bundle('components/index.ts'));
for (const name of ['study', 'press', 'cake']) write(`dist/jelly-${name}.min.js`, await bundle(`components/${name}/index.ts`));
const study = await standalone('index.html', 'study-page.ts');
for (const { file, title, variant } of STUDY_PAGES) {
  write(`dist/standalone/${file}.html`, study.replaceAll(STUDY_PAGES[0].title, title).replace('<jelly-study ', `<jelly-study variant="${variant}" `));
}
write('dist/standalone/jelly-press.html', await standalone('press.html', 'press-page.ts'));
write('dist/standalone/rainbow-jelly-cake.html', await standalone('cake.html', 'cake-page.ts'));
