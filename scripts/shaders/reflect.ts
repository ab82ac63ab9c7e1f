import { translate } from 'naga-wasm';
import { type TypeInfo, WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import type { Shader, StructLayout } from '../../src/render/gpu/shader.ts';

const floatsIn = (type: TypeInfo | null): number => Number(/^vec(\d)/.exec(type?.name ?? '')?.[1] ?? 1);

/** Naga puts an underscore after a name that ends in a digit. */
const asWritten = (name: string): string => name.replace(/_$/, '');

/** Reads a linked stage's resources, vertex attributes and uniform structs. */
export function reflect(wgsl: string): Omit<Shader, 'id' | 'wgsl'> {
  const { entry } = new WgslReflect(wgsl);
  // The reflector cannot work out an array's length from a constant, and naga writes the number itself.
  const { uniforms } = new WgslReflect(translate({ from: 'wgsl', source: wgsl, to: 'wgsl' }));
  const [main] = [...entry.vertex, ...entry.fragment];
  const attributes = main.inputs.filter(({ locationType }) => main.stage === 'vertex' && locationType === 'location');
  const layouts = uniforms.map(({ name, size, members }): [string, StructLayout] => [
    name,
    {
      size,
      fields: Object.fromEntries((members ?? []).map((field) => [asWritten(field.name), [field.offset, field.size]])),
    },
  ]);
  return {
    bindings: Object.fromEntries(main.resources.map(({ name, binding }) => [name, binding])),
    attributes: attributes.map(({ type }) => floatsIn(type)),
    uniforms: Object.fromEntries(layouts),
  };
}
