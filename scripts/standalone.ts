import { readFileSync } from 'node:fs';
import { escapeScript } from '../demo/markup.ts';
import { bundle } from './bundle.ts';
import { writeAndWeigh } from './write.ts';

const STUDY_PAGES = [
  { file: 'melon-jelly-knife', title: 'Melon Jelly Knife', variant: 'melon-slice' },
  { file: 'whole-melon', title: 'Whole Melon', variant: 'whole-melon' },
  { file: 'whole-orange-jelly', title: 'Whole Orange Jelly', variant: 'whole-orange' },
  { file: 'gummy-bear', title: 'Gummy Bear', variant: 'gummy-bear' },
];

/** A demo page with its script inside it. */
async function standalone(page: string, entry: string): Promise<string> {
  const { 'page.js': script } = await bundle(`demo/standalone/${entry}`, 'page.js', false);
  return readFileSync(`demo/standalone/${page}`, 'utf8').replace(
    /<script type="module" src="[^"]*"><\/script>/,
    () => `<script type="module">${escapeScript(script)}</script>`,
  );
}

/** Adds the model add-on to a page. The toy's own script starts without waiting for it to arrive. */
const withModels = (page: string, addOn: string): string =>
  page
    .replace('<script type="module">', '<script type="module" async>')
    .replace(/<\/body>\s*<\/html>\s*$/, (end) => `<script type="module">${escapeScript(addOn)}</script>\n${end}`);

/** Writes the single-file pages. `models` is the code of the model add-on. */
export async function writeStandalonePages(models: string): Promise<void> {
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
    withModels(study, models)
      .replaceAll(STUDY_PAGES[0].title, 'Cast in Jelly')
      .replace('<jelly-study renderer="webgpu"', '<jelly-study variant="custom"'),
  );
  writeAndWeigh(
    'dist/standalone/jelly-press.html',
    withModels(await standalone('press.html', 'press-page.ts'), models),
  );
  writeAndWeigh('dist/standalone/rainbow-jelly-cake.html', await standalone('cake.html', 'cake-page.ts'));
  writeAndWeigh('dist/standalone/card.html', await standalone('card.html', 'card-page.ts'));
}
