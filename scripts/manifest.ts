// npm run manifest [-- --check]: writes custom-elements.json from the source, or fails if it is stale.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import type { ClassMember, Declaration, JavaScriptModule, Package } from 'custom-elements-manifest/schema';
import type { SourceFile } from 'typescript';
import { type ElementClass, entryOf, MANIFEST, MODULES } from './package/elements.ts';
import { variantNames } from './package/listed-names.ts';
import { settingPlugin } from './package/setting-plugin.ts';

/** Keys that tell of the classes behind an element, which are not public. */
const SOURCE_KEYS = new Set(['inheritedFrom', 'superclass', 'privacy']);

function analyse(): Package {
  const files = readdirSync('components', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `components/${name.replaceAll('\\', '/')}`)
    .toSorted();
  // The checker is only asked for the values of constants, so it needs no library.
  const program = ts.createProgram(files, {
    noLib: true,
    types: [],
    target: ts.ScriptTarget.Latest,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const plugins = [...litPlugin(), settingPlugin(program.getTypeChecker())];
  return create({ modules: files.map((file) => program.getSourceFile(file) as SourceFile), plugins });
}

const isElement = (declaration: Declaration): declaration is ElementClass => 'tagName' in declaration;

/** The browser's callbacks are public only because they must be. */
const isPublic = ({ name, privacy = 'public', static: isStatic }: ClassMember): boolean =>
  privacy === 'public' && !isStatic && !name.endsWith('Callback');

function publicSurface(element: ElementClass): ElementClass {
  const members = element.members?.filter(isPublic) ?? [];
  const undescribed = [
    members,
    element.attributes,
    element.events,
    element.slots,
    element.cssParts,
    element.cssProperties,
  ]
    .flatMap((list): { name: string; description?: string }[] => list ?? [])
    .filter(({ description }) => !description);
  if (undescribed.length > 0)
    throw new Error(
      `<${element.tagName}> needs a description, or @internal, for: ${undescribed.map(({ name }) => name).join(', ')}.`,
    );
  // The analyser leaves the base class's type parameter as it is, and a type from the engine is not public.
  const text = JSON.stringify({ ...element, members })
    .replaceAll('<Messages>', `<${element.name}Messages>`)
    .replaceAll('"text":"Variant"', `"text":"${variantNames()}"`);
  return JSON.parse(text) as ElementClass;
}

const pathOf = (element: ElementClass): string => `${MODULES}/${entryOf(element)}.js`;

function moduleOf(element: ElementClass): JavaScriptModule {
  const { name, tagName } = element;
  const declaration = { name, module: pathOf(element) };
  return {
    kind: 'javascript-module',
    path: declaration.module,
    declarations: [element],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tagName, declaration },
    ],
  };
}

function indexOf(elements: ElementClass[]): JavaScriptModule {
  return {
    kind: 'javascript-module',
    path: `${MODULES}/index.js`,
    declarations: [],
    exports: elements.map((element) => ({
      kind: 'js',
      name: element.name,
      declaration: { name: element.name, module: pathOf(element) },
    })),
  };
}

function publish(key: string, value: unknown): unknown {
  // A comment's line breaks only keep the source narrow.
  if (key === 'description') return (value as string).replaceAll(/\s+/g, ' ');
  return SOURCE_KEYS.has(key) ? undefined : value;
}

const { schemaVersion, modules } = analyse();
const elements = modules.flatMap(({ declarations = [] }) => declarations.filter(isElement)).map(publicSurface);
const text = `${JSON.stringify({ schemaVersion, modules: [...elements.map(moduleOf), indexOf(elements)] }, publish, 2)}\n`;

if (!process.argv.includes('--check')) writeFileSync(MANIFEST, text);
else if (!existsSync(MANIFEST) || readFileSync(MANIFEST, 'utf8').replaceAll('\r\n', '\n') !== text) {
  console.error(`${MANIFEST} is stale. Run "npm run manifest".`);
  process.exitCode = 1;
}
