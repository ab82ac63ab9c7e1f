import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { CHECKOUT, scratchFolder } from '../package/support.js';
import { snippetsOf } from './manual.js';

const LINKED = ['react', 'react-dom', 'vue', '@vitejs', '@web', 'chai'];
const MOUNTS = {
  tsx: "import { createElement } from 'react'; import { createRoot } from 'react-dom/client'; import App from './app.tsx'; createRoot(document.body.firstChild).render(createElement(App));",
  vue: "import { createApp } from 'vue'; import App from './app.vue'; createApp(App).mount(document.body.firstChild);",
  ts: "import './app.ts';",
};

/** A project of the reader's own, with the package and some files in it. */
export function projectWith(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(CHECKOUT, join(folder, 'node_modules/jelly-elements'));
  for (const name of LINKED) symlinkSync(join(CHECKOUT, 'node_modules', name), join(folder, 'node_modules', name));
  for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files }))
    writeFileSync(join(folder, name), text);
  return folder;
}

/** The markup of a page that runs a module, built with the manual's own Vite configuration. */
export async function appOf(language, source) {
  const config = snippetsOf('docs/frameworks.md').find(({ file }) => file === 'vite.config.js').text;
  const root = projectWith({ 'vite.config.js': config, [`app.${language}`]: source, 'main.js': MOUNTS[language] });
  const { output } = await build({
    root,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input: join(root, 'main.js') } },
  });
  return `<div></div><script type="module" src="data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}"></script>`;
}
