import { declarations } from './declarations.ts';
import { entryOf, MODULES, readElements } from './elements.ts';
import { htmlData } from './html-data.ts';
import { addOnModules, modules } from './modules.ts';
import { reactTypes } from './react-types.ts';
import { vueTypes } from './vue-types.ts';

/** What bundlers and editors read, by path. */
export async function packageFiles(): Promise<[path: string, text: string][]> {
  const elements = readElements();
  const files = {
    ...(await modules(elements.map(entryOf))),
    ...(await addOnModules()),
    'models.d.ts': '// Importing this lets `src` be a glTF, GLB, STL or OBJ model.\nexport {};\n',
    'locale.d.ts': '// Importing a language registers it, and the nearest `lang` picks it.\nexport {};\n',
    ...declarations(elements),
    'react.d.ts': reactTypes(elements),
    'vue.d.ts': vueTypes(elements),
    // Those two are imported for their types alone, but a bundler needs a module to find.
    'empty.js': 'export {};\n',
  };
  return [
    ...Object.entries(files).map(([name, text]): [string, string] => [`${MODULES}/${name}`, text]),
    ['dist/vscode.html-custom-data.json', htmlData(elements)],
  ];
}
