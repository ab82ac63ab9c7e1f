// Writes the archive that WordPress's "Upload Plugin" takes. It holds two scripts, which are built first.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { readElements } from '../package/elements.ts';
import { placeholderCss } from './placeholder.ts';

/** What the shortcodes need to know of each element. */
async function describeElements(): Promise<string> {
  const described: Record<string, { attributes: string[]; css: string }> = {};
  for (const { tagName, attributes = [] } of readElements()) {
    described[tagName] = { attributes: attributes.map(({ name }) => name), css: await placeholderCss(tagName) };
  }
  return JSON.stringify(described);
}

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
const files = {
  'jelly-elements.php': strToU8(
    readFileSync('scripts/wordpress/jelly-elements.php', 'utf8').replace('{{version}}', version),
  ),
  'jelly-elements.min.js': readFileSync('dist/jelly-elements.min.js'),
  'jelly-models.min.js': readFileSync('dist/jelly-models.min.js'),
  'elements.json': strToU8(await describeElements()),
  LICENSE: readFileSync('LICENSE'),
};
mkdirSync('dist/wordpress', { recursive: true });
writeFileSync('dist/wordpress/jelly-elements.zip', zipSync({ 'jelly-elements': files }));
