// Reads the names that the built package declares: in its files, its types and its manifest.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { globSync } from 'tinyglobby';
import ts from 'typescript';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const namesOf = (list = []) => list.map(({ name }) => name);
const byName = (list, describe) => Object.fromEntries(list.map((each) => [each.name, describe(each)]));

/** For each entry point, its exported names. For each of those, its members or the strings that it allows. */
function readTypes(entryPoints) {
  const files = entryPoints.map(([, { types }]) => types);
  // With no standard library, a class lists its own members and not HTMLElement's.
  const program = ts.createProgram(files, { noLib: true, types: [], module: ts.ModuleKind.Preserve });
  const checker = program.getTypeChecker();
  const entries = {},
    types = {};
  for (const [path, { types: file }] of entryPoints) {
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    entries[path] = namesOf(exported);
    for (const symbol of exported) {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      if (type.isUnion()) types[symbol.name] = type.types.map(({ value }) => value);
      else if (!checker.isTupleType(type)) types[symbol.name] = namesOf(type.getProperties());
    }
  }
  return { entries, types };
}

function readElements() {
  const declarations = readJson('custom-elements.json').modules.flatMap((module) => module.declarations);
  const describe = ({ attributes, members, events, cssParts, slots, cssProperties }) => ({
    attributes: byName(attributes, ({ fieldName, type }) => ({
      property: fieldName,
      type: type.text.split(' | ').map((each) => each.replaceAll("'", '')),
    })),
    properties: namesOf(members.filter(({ kind }) => kind === 'field')),
    methods: namesOf(members.filter(({ kind }) => kind === 'method')),
    events: namesOf(events),
    parts: namesOf(cssParts),
    slots: namesOf(slots),
    cssProperties: namesOf(cssProperties),
  });
  return Object.fromEntries(
    declarations.filter(({ tagName }) => tagName).map((each) => [each.tagName, describe(each)]),
  );
}

/** The attributes that each of the plug-in's shortcodes passes on. */
function readShortcodes() {
  const files = unzipSync(readFileSync('dist/wordpress/jelly-elements.zip'));
  const elements = JSON.parse(strFromU8(files['jelly-elements/elements.json']));
  return Object.fromEntries(Object.entries(elements).map(([tag, { attributes }]) => [tag, attributes]));
}

export async function readDeclaredNames() {
  const { name, exports } = readJson('package.json');
  const entryPoints = Object.entries(exports).filter(([, { types }]) => types);
  const classes = {};
  for (const [path, { default: file }] of entryPoints)
    classes[path] = Object.keys(await import(pathToFileURL(resolve(file)).href));
  return {
    name,
    exports: Object.keys(exports),
    // The names in esm/ are private: users reach those files through `exports`.
    files: globSync('dist/**', { ignore: ['dist/esm/**', '**/*.map'] }).toSorted(),
    classes,
    ...readTypes(entryPoints),
    elements: readElements(),
    shortcodes: readShortcodes(),
  };
}
