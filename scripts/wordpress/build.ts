// Writes the archive that WordPress's "Upload Plugin" takes. It holds the scripts in dist/, which are built first.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { globSync } from 'tinyglobby';
import { buildFiles } from '../build-files.ts';
import { readElements } from '../package/elements.ts';
import { placeholderCss } from './placeholder.ts';
import { describeToys, textSlotsOf } from './toys.ts';

type Files = Record<string, Uint8Array>;

const PLUGIN = 'scripts/wordpress/plugin';

const json = (value: unknown): Uint8Array => strToU8(JSON.stringify(value));
const copies = (folder: string, names: string[]): Files =>
  Object.fromEntries(names.map((name) => [name, readFileSync(`${folder}/${name}`)]));

/** What the server needs to know of each element. */
async function describeElements(): Promise<object> {
  const described: Record<string, { attributes: string[]; slots: string[]; css: string }> = {};
  for (const element of readElements()) {
    const { tagName, attributes = [] } = element;
    described[tagName] = {
      attributes: attributes.map(({ name }) => name),
      slots: textSlotsOf(element),
      css: await placeholderCss(tagName),
    };
  }
  return described;
}

async function buildEditor(): Promise<Uint8Array> {
  const entry = 'scripts/wordpress/editor/index.ts';
  const built = await buildFiles({
    build: { lib: { entry, formats: ['iife'], name: 'jellyBlock', fileName: () => 'editor.js' } },
  });
  return strToU8(built['editor.js']);
}

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
const elements = await describeElements();
const toys = describeToys();
const locales = globSync('locales/*.js', { cwd: 'dist' }).toSorted();
const scripts = [
  ...['jelly-elements', 'jelly-models', ...Object.keys(elements)].map((name) => `${name}.min.js`),
  ...locales,
];
const files: Files = {
  ...copies(PLUGIN, readdirSync(PLUGIN)),
  'jelly-elements.php': strToU8(readFileSync(`${PLUGIN}/jelly-elements.php`, 'utf8').replace('{{version}}', version)),
  'editor.js': await buildEditor(),
  'elements.json': json(elements),
  'toys.json': json(toys),
  'languages.json': json(locales.map((file) => basename(file, '.js'))),
  ...copies('dist', scripts),
  ...copies(
    'demo',
    toys.map(({ poster }) => poster),
  ),
  ...copies('.', ['LICENSE']),
};
mkdirSync('dist/wordpress', { recursive: true });
writeFileSync('dist/wordpress/jelly-elements.zip', zipSync({ 'jelly-elements': files }));
