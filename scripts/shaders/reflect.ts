import { type FunctionInfo, type TypeInfo, WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import type { EntryPoint, Shader, StructLayout } from '../../src/render/gpu/shader.ts';

export type Layout = Pick<Shader, 'entries' | 'uniforms'>;

function describeEntry(entry: FunctionInfo): EntryPoint {
  const components = (type: TypeInfo | null): number => Number(/^vec(\d)/.exec(type?.name ?? '')?.[1] ?? 1);
  const attributes = entry.inputs.filter((input) => entry.stage === 'vertex' && input.locationType === 'location');
  return {
    bindings: Object.fromEntries(
      entry.resources.toSorted((a, b) => a.binding - b.binding).map(({ name, binding }) => [name, binding]),
    ),
    attributes: attributes.map((input) => components(input.type)),
  };
}

/** Reads a linked program's entry points and uniform structs. */
export function reflect(code: string): Layout {
  const { entry, uniforms } = new WgslReflect(code);
  const layouts = uniforms.map(({ name, size, members }): [string, StructLayout] => [
    name,
    { size, fields: Object.fromEntries((members ?? []).map((field) => [field.name, [field.offset, field.size]])) },
  ]);
  return {
    entries: Object.fromEntries([...entry.vertex, ...entry.fragment].map((each) => [each.name, describeEntry(each)])),
    uniforms: Object.fromEntries(layouts),
  };
}
