// npm run test:install: installs the package outside the checkout, and plays it in the apps of the folder beside this
// file.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { createJiti } from 'jiti';
import { chromium } from 'playwright';
import { createServer, preview } from 'vite';
import { CHECKOUT, evaluate, node, npm, pack, scratchFolder } from './support.js';
import { visit } from './visit.js';

const { chromiumOptions } = await createJiti(import.meta.url).import('../../scripts/chromium.ts');

const APPS = join(CHECKOUT, 'test/package/apps');
const SOURCES = {
  'npm pack': () => pack(CHECKOUT),
  'a git URL, at the last commit': () => `git+${pathToFileURL(CHECKOUT).href}`,
};
const react = (version) =>
  ['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => `${name}@${version}`);
const FRAMEWORKS = [
  { name: 'React 18', folders: ['react'], needs: react(18), compiler: 'tsc', server: 'server.tsx' },
  { name: 'React 19', folders: ['react'], needs: react(19), compiler: 'tsc', server: 'server.tsx' },
  // No server: React does not attach such a listener when it hydrates.
  { name: 'React 19 with onjelly-cut', folders: ['react', 'react-listener'], needs: react(19), compiler: 'tsc' },
  {
    name: 'Vue',
    folders: ['vue'],
    needs: ['vue@3', 'vue-tsc@3.3', '@vitejs/plugin-vue@6'],
    compiler: 'vue-tsc',
    server: 'server.ts',
  },
];
const TOOLS = ['vite@8', 'typescript@6.0', '@types/node@20'];

const browser = await chromium.launch(chromiumOptions());
after(() => browser.close());

const install = (project, ...names) => npm(project, 'install', '--prefer-offline', '--no-audit', '--no-fund', ...names);
const tool = (folder, ...args) => npm(folder, 'exec', '--no', '--', ...args);
const serve = (folder) => preview({ configFile: false, build: { outDir: folder }, preview: { port: 0 } });

async function serveSource(root) {
  const server = await createServer({ root, logLevel: 'warn', cacheDir: '.vite', server: { port: 0 } });
  return server.listen();
}

async function visitAt(server, path, options) {
  try {
    await visit(browser, `${server.resolvedUrls.local[0]}${path}`, options);
  } finally {
    await server.close();
  }
}

/** Copies an app into the project, type-checks it and builds it. */
async function buildApp(app, folders, compiler) {
  for (const folder of folders) cpSync(join(APPS, folder), app, { recursive: true });
  cpSync(join(APPS, 'tsconfig.json'), join(app, 'tsconfig.json'));
  await tool(app, compiler);
  await tool(app, 'vite', 'build');
}

/** Writes `rendered.html`: the built page, with the server's markup in it. */
async function renderOnServer(app, entry) {
  await tool(app, 'vite', 'build', '--ssr', entry, '--outDir', 'server');
  const markup = await node(app, 'server/server.js');
  expect(markup).to.include('<jelly-study ');
  writeFileSync(
    join(app, 'dist/rendered.html'),
    readFileSync(join(app, 'dist/index.html'), 'utf8').replace('<div id="root">', `$&${markup}`),
  );
}

for (const [source, locate] of Object.entries(SOURCES)) {
  void describe(`installed from ${source}`, () => {
    const project = scratchFolder();
    before(async () => {
      writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
      await install(project, await locate());
    });

    void it('loads in Node', async () => {
      expect(await evaluate(project, `Object.keys(await import('jelly-elements'))`)).to.deep.equal([
        'JellyCake',
        'JellyPress',
        'JellyStudy',
      ]);
    });

    for (const path of ['', '?late']) {
      void it(`works in a plain page${path && ' that sets properties before the script loads'}`, async () => {
        cpSync(join(APPS, 'plain'), project, { recursive: true });
        await visitAt(await serve(project), path, { draws: !path });
      });
    }

    void it("completes attributes and values in VS Code's HTML service", async () => {
      await install(project, 'vscode-html-languageservice@5');
      const { getLanguageService, newHTMLDataProvider, TextDocument } = createRequire(join(project, 'package.json'))(
        'vscode-html-languageservice',
      );
      const data = JSON.parse(
        readFileSync(join(project, 'node_modules/jelly-elements/dist/vscode.html-custom-data.json'), 'utf8'),
      );
      const service = getLanguageService({
        useDefaultDataProvider: false,
        customDataProviders: [newHTMLDataProvider('jelly', data)],
      });
      const offered = (text) => {
        const file = TextDocument.create('page.html', 'html', 1, text);
        return service
          .doComplete(file, file.positionAt(text.length), service.parseHTMLDocument(file))
          .items.map(({ textEdit }) => textEdit.newText);
      };
      expect(offered('<jelly-cake ')).to.include.members(['lights-off', 'candles="$1"']);
      expect(offered('<jelly-press fruit=')).to.deep.equal(
        ['watermelon', 'orange', 'fig', 'pineapple', 'gummy-bear', 'custom'].map((name) => `"${name}"`),
      );
    });

    void describe('in a Vite app', () => {
      const app = join(project, 'vite');
      before(async () => {
        await install(project, ...TOOLS);
        await buildApp(app, ['vite'], 'tsc');
      });
      void it('works', async () => visitAt(await serve(join(app, 'dist')), '', { draws: true }));
    });

    for (const { name, folders, needs, compiler, server } of FRAMEWORKS) {
      void describe(`in ${name}`, () => {
        const app = join(project, name.replaceAll(' ', '-'));
        before(async () => {
          await install(project, ...TOOLS, ...needs);
          await buildApp(app, folders, compiler);
        });
        // StrictMode mounts twice, and the frameworks warn, only in development.
        void it('works in development', async () => visitAt(await serveSource(app), ''));
        void it('works when it renders before the script loads', async () =>
          visitAt(await serve(join(app, 'dist')), '?late'));
        if (!server) return;
        void it('works when rendered on a server and hydrated', async () => {
          await renderOnServer(app, server);
          await visitAt(await serve(join(app, 'dist')), 'rendered.html');
        });
      });
    }
  });
}
