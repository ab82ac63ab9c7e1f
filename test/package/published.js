// Checks the built package as its users get it. It runs in Node, after the build.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { expect } from 'chai';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { globSync } from 'tinyglobby';
import { CHECKOUT, evaluate, node, pack, scratchFolder } from './support.js';

const readJson = (path) => JSON.parse(readFileSync(join(CHECKOUT, path), 'utf8'));
const description = readJson('package.json');
const INSTALLED = 'node_modules/jelly-elements';

/** A project with the package in it, and `links` from a module's name to the checkout's copy. */
function project(links = {}) {
  const folder = scratchFolder();
  for (const name of description.files)
    cpSync(join(CHECKOUT, name), join(folder, INSTALLED, name), { recursive: true });
  // With no scripts, since packing would build again.
  writeFileSync(join(folder, INSTALLED, 'package.json'), JSON.stringify({ ...description, scripts: {} }));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  for (const [name, source] of Object.entries(links)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(CHECKOUT, 'node_modules', source), link, 'junction');
  }
  return folder;
}

const server = project({ lit: 'lit' });
const tarball = new Uint8Array(readFileSync(await pack(join(server, INSTALLED))));

await describe('the package', { concurrency: true }, () => {
  for (const [version, types, module] of [
    [18, '@types/react-18', 'preserve'],
    [19, '@types/react', 'nodenext'],
  ]) {
    void it(`types TypeScript and React ${version} under module ${module}, with no help from Lit's or WebGPU's types`, async () => {
      const folder = project({ '@types/react': types });
      cpSync(join(CHECKOUT, 'test/package/types'), folder, { recursive: true });
      const options = `--noEmit --strict --exactOptionalPropertyTypes --skipLibCheck false --skipDefaultLibCheck --lib es2022,dom --jsx react-jsx --module ${module}`;
      expect(
        await node(
          folder,
          join(CHECKOUT, 'node_modules/typescript/bin/tsc'),
          ...options.split(' '),
          'elements.ts',
          'react.tsx',
          `react-${version}.tsx`,
        ),
      ).to.equal('');
    });
  }

  void it('passes publint', async () => {
    const { messages, pkg } = await publint({ pack: { tarball: tarball.buffer }, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).to.deep.equal([]);
  });

  void it('passes attw, as ES modules only', async () => {
    const { types, problems } = await checkPackage(createPackageFromTarballData(tarball));
    expect(types).to.deep.equal({ kind: 'included' });
    expect(problems.filter(({ resolutionKind }) => !['node10', 'node16-cjs'].includes(resolutionKind))).to.deep.equal(
      [],
    );
  });

  void it('loads in Node, exports only the classes, and adds no global of its own', async () => {
    const [exported, globals] = await evaluate(
      server,
      `await (async () => {
      await import('lit');
      const before = Reflect.ownKeys(globalThis), exported = {};
      for (const path of ['', '/study', '/press', '/cake', '/models', '/locales/de', '/locales/ar', '/react', '/vue']) exported[path] = Object.keys(await import('jelly-elements' + path));
      return [exported, Reflect.ownKeys(globalThis).filter((key) => !before.includes(key)).map(String)];
    })()`,
    );
    expect(exported).to.deep.equal({
      '': ['JellyCake', 'JellyPress', 'JellyStudy'],
      '/study': ['JellyStudy'],
      '/press': ['JellyPress'],
      '/cake': ['JellyCake'],
      '/models': [],
      '/locales/de': [],
      '/locales/ar': [],
      '/react': [],
      '/vue': [],
    });
    expect(globals).to.deep.equal([]);
  });

  void it('registers only the element of the entry, which is the same class in every entry', async () => {
    const tags = await evaluate(
      server,
      `await (async () => {
      const { JellyPress } = await import('jelly-elements/press');
      const registered = ['jelly-study', 'jelly-press', 'jelly-cake'].filter((tag) => customElements.get(tag));
      return { registered, isShared: JellyPress === (await import('jelly-elements')).JellyPress };
    })()`,
    );
    expect(tags).to.deep.equal({ registered: ['jelly-press'], isShared: true });
  });

  void it('exports the scripts, the pages and the manifest, and none of its insides', async () => {
    const open = [
      'dist/jelly-elements.min.js',
      'dist/jelly-cake.min.js',
      'dist/jelly-models.min.js',
      'dist/locales/ja.js',
      'dist/standalone/whole-melon.html',
      'custom-elements.json',
    ];
    const paths = JSON.stringify([...open, 'dist/esm/study.js', 'dist/esm/types.d.ts']);
    const reached = await evaluate(
      server,
      `${paths}.filter((path) => {
      try { return process.getBuiltinModule('fs').existsSync(new URL(import.meta.resolve('jelly-elements/' + path))); } catch { return false; }
    })`,
    );
    expect(reached).to.deep.equal(open);
  });

  void it('has a file for every language, and no translation in the elements’ scripts', () => {
    const text = (path) => readFileSync(join(CHECKOUT, path), 'utf8');
    const exported = Object.keys(description.exports).flatMap((path) => /^\.\/locales\/(\w+)$/.exec(path)?.[1] ?? []);
    expect(exported.map((code) => `${code}.js`)).to.have.members(readdirSync(join(CHECKOUT, 'dist/locales')));
    const holders = globSync('dist/**/*.js', { cwd: CHECKOUT }).filter((path) => text(path).includes('Anstupsen'));
    expect(holders).to.deep.equal(['dist/locales/de.js']);
  });

  void it('has every module that its manifest names', () => {
    const paths = readJson('custom-elements.json').modules.map(({ path }) => path);
    expect(paths.filter((path) => existsSync(join(server, INSTALLED, path))))
      .to.have.lengthOf(4)
      .and.deep.equal(paths);
  });
});
