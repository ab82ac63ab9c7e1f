// Translates typed WGSL to GLSL ES 3.0, and weaves the two into one text: see src/render/gpu/shader-source.ts.
// Expressions are the same in both, so the second language costs little. Naga's own GLSL would add 14 kB to each toy.
import type { Declaration } from './declarations.ts';

/** A parameter or a struct's member. */
interface Field {
  readonly attribute: string;
  readonly name: string;
  readonly type: string;
}

type Structs = ReadonlyMap<string, readonly Field[]>;

const POSITION = '@builtin(position)';

const either = (wgsl: string, glsl: string): string => `#${wgsl}?${glsl}#`;

const fieldsIn = (list: string): Field[] =>
  [...list.matchAll(/(@\w+\(\w+\))?(\w+):(\w+(?:<.*?>)?)/g)].map(([, attribute = '', name, type]) => ({
    attribute,
    name,
    type,
  }));

const locationOf = ({ attribute }: Field): string => attribute.replaceAll(/\D/g, '');

function weaveFields(fields: readonly Field[], between: string): string {
  const wgsl = fields.map(({ attribute, name, type }) => `${attribute}${name}:${type}`).join();
  return either(
    wgsl,
    fields.map(({ name, type }) => `${type} ${name}`.replace(/array<(\w+),(\d+)> (\w+)/, '$1 $3[$2]')).join(between),
  );
}

/** GLSL has no constructor without arguments. */
function zeroOf(type: string, structs: Structs): string {
  return (
    structs
      .get(type)
      ?.map((member) => (member.type === 'f32' ? '0.' : `${member.type}(${zeroOf(member.type, structs)})`))
      .join() ?? '0'
  );
}

function weaveBody(body: string, structs: Structs): string {
  return body
    .replaceAll(
      /\b(let|var) (\w+):(\w+)/g,
      (_, keyword: string, name: string, type: string) => `${either(keyword, type)} ${name}`,
    )
    .replaceAll(/\b(\w+)\(\)/g, (call, type: string) =>
      structs.has(type) || /^(vec|mat)\d/.test(type) ? `${type}(${either('', zeroOf(type, structs))})` : call,
    );
}

const varyings = (direction: 'in' | 'out', members: readonly Field[]): string =>
  members
    .filter(({ attribute }) => attribute !== POSITION)
    .map((member) => `${direction} ${member.type} v${locationOf(member)};`)
    .join('');

/**
 * The picture is drawn upside down, so that rows of texels and pixels count as they do in WebGPU. GL's depth runs from
 * -1, not 0.
 */
function vertexMain(name: string, parameters: readonly Field[], result: string, members: readonly Field[]): string {
  const isIndex = ({ attribute }: Field): boolean => attribute === '@builtin(vertex_index)';
  const inputs = parameters
    .filter((each) => !isIndex(each))
    .map((each) => `layout(location=${locationOf(each)})in ${each.type} i${locationOf(each)};`);
  const given = parameters.map((each) => (isIndex(each) ? 'u32(gl_VertexID)' : `i${locationOf(each)}`));
  const outputs = members.map((each) =>
    each.attribute === POSITION
      ? `vec4f p=o.${each.name};gl_Position=vec4f(p.x,-p.y,p.z*2.-p.w,p.w);`
      : `v${locationOf(each)}=o.${each.name};`,
  );
  return `${inputs.join('')}${varyings('out', members)}void main(){${result} o=${name}(${given.join()});${outputs.join('')}}`;
}

function fragmentMain(name: string, input: string, members: readonly Field[]): string {
  const given = members.map((each) => (each.attribute === POSITION ? 'gl_FragCoord' : `v${locationOf(each)}`));
  return `${varyings('in', members)}out vec4f o;void main(){o=${name}(${input}(${given.join()}));}`;
}

function weaveFunction({ name, text }: Declaration, structs: Structs): string {
  const [, stage = '', list, arrow = '', result = 'void', body] =
    /^(@\w+ )?fn \w+\((.*?)\)(->(?:@location\(0\))?(\w+))?(\{.*)/.exec(text) ?? [];
  const parameters = fieldsIn(list);
  const woven = `${either(`${stage}fn`, result)} ${name}(${weaveFields(parameters, ',')})${either(arrow, '')}${weaveBody(body, structs)}`;
  if (!stage) return woven;
  const passed = stage === '@vertex ' ? result : parameters[0].type;
  const members = structs.get(passed);
  if (!members) throw new Error(`What passes between the stages must be one struct, and in ${name} it is ${passed}.`);
  return (
    woven +
    either(
      '',
      stage === '@vertex ' ? vertexMain(name, parameters, result, members) : fragmentMain(name, passed, members),
    )
  );
}

/** A uniform takes its struct with it, since GLSL declares the two as one block. */
function weaveResource({ name, text }: Declaration, structs: Structs): string {
  const [head, type] = text.slice(0, -1).split(':');
  const members = structs.get(type),
    block = name.replace('R', 'U');
  if (members)
    return `${either(`${head}:${block};struct`, 'uniform')} ${block}{${weaveFields(members, ';')}${either('}', `;}${name};`)}`;
  return either(text, type === 'sampler' ? '' : `uniform sampler2D ${name};`);
}

/** One line for each declaration. */
export function weave(declarations: readonly Declaration[]): string[] {
  const structs: Structs = new Map(
    declarations.filter(({ kind }) => kind === 'struct').map(({ name, text }) => [name, fieldsIn(text)]),
  );
  const isBlock = ({ name }: Declaration): boolean =>
    declarations.some(({ kind, text }) => kind === 'var' && text.endsWith(`:${name};`));
  const lines = declarations
    .filter((each) => !isBlock(each))
    .map((declaration): string => {
      const { kind, name, text } = declaration;
      if (kind === 'fn') return weaveFunction(declaration, structs);
      if (kind === 'var') return weaveResource(declaration, structs);
      if (kind === 'struct') return `struct ${name}{${weaveFields(structs.get(name) ?? [], ';')}${either('}', ';};')}`;
      return text.replace(
        /^const (\w+):(\w+)/,
        (_, constant: string, type: string) => `const ${either('', `${type} `)}${constant}`,
      );
    });
  // An empty choice is none.
  return lines.map((line) => line.replaceAll('#?#', ''));
}
