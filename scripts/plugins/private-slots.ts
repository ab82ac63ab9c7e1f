import { readFileSync } from 'node:fs';
import ts from 'typescript';
import type { Plugin } from 'vite';

/** Matches the names that this plug-in gives, for the minifier to shorten. */
export const SLOT = String.raw`slot\$\d+`;

const parse = (file: string, text: string): ts.SourceFile =>
  ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);

function descendantsOf(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  node.forEachChild((child): void => {
    found.push(child);
    descendantsOf(child, found);
  });
  return found;
}

/** By class. Those that extend another are left out, so that a family never fills one slot twice. */
function privateMembers(file: string): Map<string | undefined, string[]> {
  const classes = descendantsOf(parse(file, readFileSync(file, 'utf8'))).filter(ts.isClassDeclaration);
  const roots = classes.filter(
    ({ heritageClauses }) => !heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword),
  );
  return new Map(
    roots.map(({ name, members }) => {
      const all = members.flatMap((member): readonly ts.NamedDeclaration[] =>
        ts.isConstructorDeclaration(member) ? member.parameters : [member],
      );
      return [
        name?.text,
        all
          .filter((each) => ts.getCombinedModifierFlags(each) & ts.ModifierFlags.Private)
          .flatMap((each) => each.name?.getText() ?? []),
      ];
    }),
  );
}

/** Whether a word names a property of the class's `this`, one that could be anybody's, or none. */
function ownerOf(word: ts.Node, owner: ts.ClassDeclaration): 'this' | 'unknown' | null {
  const { parent } = word;
  const holder = (object?: ts.Node): 'this' | 'unknown' => {
    const method =
      object?.kind === ts.SyntaxKind.ThisKeyword
        ? ts.findAncestor(object, (each) => ts.isFunctionLike(each) && !ts.isArrowFunction(each))
        : undefined;
    return method?.parent === owner ? 'this' : 'unknown';
  };
  if (!ts.isIdentifier(word)) return 'unknown';
  if (ts.isPropertyAccessExpression(parent)) return parent.name === word ? holder(parent.expression) : null;
  if (ts.isBindingElement(parent))
    return ts.isObjectBindingPattern(parent.parent) && (parent.propertyName ?? parent.name) === word
      ? holder(parent.parent.parent.initializer)
      : null;
  if ((parent as ts.NamedDeclaration).name !== word) return null;
  return parent.parent === owner ? 'this' : ts.isObjectLiteralExpression(parent.parent) ? 'unknown' : null;
}

/**
 * Every word to replace in a class, and its new text. A member whose every use is not plainly on `this` keeps its name.
 */
function renamesIn(owner: ts.ClassDeclaration, members: readonly string[]): [ts.Node, string][] {
  const words = descendantsOf(owner).filter((each) => ts.isIdentifier(each) || ts.isStringLiteralLike(each));
  const uses = members.map((member) => words.filter((word) => word.text === member && ownerOf(word, owner)));
  const plain = uses
    .filter((each) => each.every((word) => ownerOf(word, owner) === 'this'))
    .toSorted((a, b) => b.length - a.length);
  return plain.flatMap((each, slot) =>
    each.map((word): [ts.Node, string] => {
      const isShorthand = ts.isBindingElement(word.parent) && !word.parent.propertyName;
      return [word, `slot$${slot}${isShorthand ? `: ${word.text}` : ''}`];
    }),
  );
}

/** Numbers each class's private members from zero. All classes then share the same few names, which gzip likes. */
export function privateSlots(): Plugin {
  return {
    name: 'private-slots',
    transform(code: string, id: string): string | null {
      if (!id.endsWith('.ts') || !code.includes('class ')) return null;
      const members = privateMembers(id);
      const renames = descendantsOf(parse('script.js', code))
        .filter(ts.isClassDeclaration)
        .flatMap((each) => renamesIn(each, members.get(each.name?.text) ?? []));
      return renames
        .toSorted(([a], [b]) => b.end - a.end)
        .reduce((text, [word, name]) => text.slice(0, word.getStart()) + name + text.slice(word.end), code);
    },
  };
}
