import { rmSync } from 'node:fs';
import { TRANSLATIONS } from '../components/locales/all.ts';
import { bundle } from './bundle.ts';
import { packageFiles } from './package/index.ts';
import { writeStandalonePages } from './standalone.ts';
import { write, writeAndWeigh } from './write.ts';

/** Writes a script with its source map, and gives its code. */
async function writeScript(name: string, entry: string): Promise<string> {
  const files = await bundle(entry, name, true);
  // The last line is a comment, and another script may be joined on.
  writeAndWeigh(`dist/${name}`, `${files[name]}\n`);
  write(`dist/${name}.map`, files[`${name}.map`]);
  return files[name].replace(/\/\/# sourceMappingURL=.*$/, '');
}

rmSync('dist', { recursive: true, force: true });
await writeScript('jelly-elements.min.js', 'components/index.ts');
for (const name of ['study', 'press', 'cake']) await writeScript(`jelly-${name}.min.js`, `components/${name}/index.ts`);
const models = await writeScript('jelly-models.min.js', 'components/models/index.ts');
for (const code of Object.keys(TRANSLATIONS)) {
  const { 'locale.js': script } = await bundle(`components/locales/${code}.ts`, 'locale.js', false);
  writeAndWeigh(`dist/locales/${code}.js`, `${script}\n`);
}
await writeStandalonePages(models);
for (const [path, text] of await packageFiles()) write(path, text);
