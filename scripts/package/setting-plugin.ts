// Teaches the manifest's analyser the `@setting` decorator, which it would otherwise take for a plain field.
import { ts } from '@custom-elements-manifest/analyzer';
import type { ClassField, JavaScriptModule } from 'custom-elements-manifest/schema';
import type TypeScript from 'typescript';
import { attributeName } from '../../components/settings/attribute-name.ts';
import type { FormControl, SettingAttribute } from '../../components/settings/form-control.ts';
import type { ElementClass } from './elements.ts';

/** The form control that suits each parser. A parser that takes numbers as arguments is given their values. */
const CONTROLS: Readonly<Record<string, (...numbers: number[]) => Omit<FormControl, 'label'>>> = {
  choice: () => ({ kind: 'choice' }),
  someOf: () => ({ kind: 'list' }),
  count: (least, most) => ({ kind: 'number', range: [least, most, 1] }),
  candleCount: (least, most) => ({ kind: 'number', range: [least, most, 1] }),
  FRACTION: () => ({ kind: 'number', range: [0, 1, 0.05] }),
  SECONDS: () => ({ kind: 'number', range: [0, 3600, 0.5] }),
  FLAG: () => ({ kind: 'flag' }),
  TEXT: () => ({ kind: 'text' }),
  WORDS: () => ({ kind: 'text' }),
  COLOUR: () => ({ kind: 'colour' }),
  COLOURS: () => ({ kind: 'colours' }),
  CAMERA_ORBIT: () => ({ kind: 'orbit' }),
  ADDRESS: () => ({ kind: 'address' }),
};

/** Finds the first argument of a member's `@setting`, if it has one. */
function parserOf(member: TypeScript.ClassElement): TypeScript.Expression | undefined {
  return (ts.canHaveDecorators(member) ? ts.getDecorators(member) : undefined)
    ?.map(({ expression }) => expression)
    .filter(ts.isCallExpression)
    .find(({ expression }) => expression.getText() === 'setting')?.arguments[0];
}

/** Reads the keywords that a list may hold, which its attribute's type, a plain string, does not tell. */
function keywordsOf(label: string, list: TypeScript.Expression, checker: TypeScript.TypeChecker): string[] {
  const type = checker.getTypeAtLocation(list);
  const items = checker.isTupleType(type) ? checker.getTypeArguments(type as TypeScript.TypeReference) : [];
  const keywords = items.filter((item) => item.isStringLiteral()).map(({ value }) => value);
  if (keywords.length === 0) throw new Error(`The keywords of "${label}" must be a constant list.`);
  return keywords;
}

function controlFor(label: string, parser: TypeScript.Expression, checker: TypeScript.TypeChecker): FormControl {
  const [callee, ...given] = ts.isCallExpression(parser) ? [parser.expression, ...parser.arguments] : [parser];
  const name = callee.getText();
  if (!Object.hasOwn(CONTROLS, name)) throw new Error(`"${label}" has a @label, but ${name} has no form control.`);
  const numbers = given.map((each) => checker.getTypeAtLocation(each)).filter((type) => type.isNumberLiteral());
  if (numbers.length < CONTROLS[name].length) throw new Error(`The limits of "${label}" must be constants.`);
  const control = { label, ...CONTROLS[name](...numbers.map(({ value }) => value)) };
  return control.kind === 'list' ? { ...control, options: keywordsOf(label, given[0], checker) } : control;
}

/** Gives each setting its attribute in the manifest and, if its JSDoc has a `@label`, its form control. */
export function settingPlugin(checker: TypeScript.TypeChecker): object {
  return {
    name: 'setting',
    analyzePhase({ node, moduleDoc }: { node: TypeScript.Node; moduleDoc: JavaScriptModule }): void {
      if (!ts.isClassDeclaration(node)) return;
      const element = moduleDoc.declarations?.find(({ name }) => name === node.name?.text) as ElementClass;
      for (const member of node.members) {
        const parser = parserOf(member);
        if (!parser) continue;
        const field = element.members?.find(({ name }) => name === member.name?.getText()) as ClassField;
        const label = ts.getJSDocTags(member).find(({ tagName }) => tagName.text === 'label')?.comment;
        const attribute: SettingAttribute = {
          name: attributeName(field.name),
          type: field.type,
          default: field.default,
          description: field.description,
          fieldName: field.name,
          control: typeof label === 'string' ? controlFor(label, parser, checker) : undefined,
        };
        Object.assign(field, { attribute: attribute.name });
        (element.attributes ??= []).push(attribute);
      }
    },
  };
}
