import ts from 'typescript';
import { block } from './syntax.ts';

export interface NamedTypes {
  /** Each type's declaration, by its name. */
  declarations: Map<string, string>;
  /** The names of the types that each entry exports. */
  exported: Map<string, string[]>;
}

const AS_WRITTEN: ts.TypeFormatFlags =
  ts.TypeFormatFlags.NoTruncation |
  ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType |
  ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

const indexOf = (entry: string): string => `components/${entry}/index.ts`;

/** Copies a type's source text. A type that is derived from something else, such as a table of strings, is spelt out. */
function declare(checker: ts.TypeChecker, node: ts.Declaration): string {
  const isDerived =
    ts.isTypeAliasDeclaration(node) &&
    [ts.isTypeQueryNode, ts.isMappedTypeNode, ts.isIntersectionTypeNode].some((isKind) => isKind(node.type));
  if (!isDerived) return node.getSourceFile().text.slice(node.getStart(undefined, true), node.end);
  const members = checker
    .getTypeAtLocation(node)
    .getProperties()
    .map((member) => {
      const key = /^\w+$/.test(member.name) ? member.name : `'${member.name}'`;
      return `${key}${member.flags & ts.SymbolFlags.Optional ? '?' : ''}: ${checker.typeToString(checker.getTypeOfSymbol(member), undefined, AS_WRITTEN)};`;
    });
  return block(`export interface ${node.name.text}`, members);
}

/** The types that the entries export beside their classes. */
export function namedTypes(entries: readonly string[]): NamedTypes {
  const { compilerOptions } = ts.readConfigFile('tsconfig.json', (path) => ts.sys.readFile(path)).config as {
    compilerOptions: object;
  };
  const program = ts.createProgram(entries.map(indexOf), {
    ...ts.convertCompilerOptionsFromJson(compilerOptions, '.').options,
    types: [],
  });
  const checker = program.getTypeChecker();
  const declarations = new Map<string, string>();
  const exported = new Map<string, string[]>();
  for (const entry of entries) {
    const index = checker.getSymbolAtLocation(program.getSourceFile(indexOf(entry)) as ts.SourceFile) as ts.Symbol;
    const types = checker
      .getExportsOfModule(index)
      .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol))
      .filter(({ flags }) => !(flags & ts.SymbolFlags.Value));
    for (const { name, declarations: [node] = [] } of types) declarations.set(name, declare(checker, node));
    exported.set(entry, types.map(({ name }) => name).toSorted());
  }
  return { declarations, exported };
}
