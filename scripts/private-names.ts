import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const filesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

const wordsIn = (files: readonly string[], pattern: RegExp = /\w+/g): string[] =>
  files.flatMap((file) => readFileSync(file, 'utf8').match(pattern) ?? []);

/**
 * Names that something outside one script knows: the platform, a library, a page, the solver, a shader, or another copy
 * of the script.
 */
function sharedNames(): string[] {
  const typings = [
    ...filesIn('node_modules/typescript/lib', /^lib\.(dom|es).*\.d\.ts$/),
    ...['@webgpu/types', '@lit/reactive-element', 'lit-html', 'lit-element', 'wgpu-matrix/dist/3.x'].flatMap((name) =>
      filesIn(`node_modules/${name}`, /\.d\.ts$/),
    ),
  ];
  return [
    ...wordsIn(typings, /\w+(?=\??(?::|\(|<))/g),
    ...wordsIn(filesIn('src', /\.wgsl$/), /(?<=var(?:<uniform>)? )\w+(?=:)/g),
    ...wordsIn(
      ['src/render/gpu/shader.ts', 'src/physics/kernel/kernel.ts', 'components/page/frame-loop.ts'],
      /\w+(?=\??[:(])/g,
    ),
    ...wordsIn(['custom-elements.json'], /(?<="name": ")\w+/g),
    ...wordsIn(['src/physics/simd/index.ts']),
    // The platform calls it, but its typings leave it out.
    'adoptedCallback',
  ];
}

/**
 * The members that only the code in these folders uses, and only by name, so that the minifier may shorten them.
 * A key in src that is matched against text from outside, as a fruit's is, must be written as a string somewhere, or as
 * a key outside src.
 */
export function privateNames(folders: readonly string[]): string[] {
  const declared = new Set<string>(),
    kept = new Set(sharedNames());
  for (const file of folders.flatMap((folder) => filesIn(folder, /\.ts$/))) {
    const visit = (node: ts.Node, parent: ts.Node = node): void => {
      // Every parameter counts, since one may be a property. Any key in src that shares its name is shortened with it.
      const isKey = ts.isObjectLiteralExpression(parent),
        isMember = ts.isClassLike(parent) || ts.isParameter(node);
      const { name } = node as ts.NamedDeclaration;
      if (ts.isStringLiteralLike(node)) kept.add(node.text);
      else if ((isKey || isMember || ts.isTypeElement(node)) && name && ts.isIdentifier(name)) {
        // An element's types and object literals hold what a page sees: state, events, messages and class names.
        if (!isMember && !file.startsWith('src')) kept.add(name.text);
        else if (!isKey) declared.add(name.text);
      }
      ts.forEachChild(node, (child) => visit(child, node));
    };
    visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  }
  return [...declared].filter((name) => !kept.has(name));
}
