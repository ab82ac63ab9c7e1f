import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Plugin } from 'vite';
import { link } from 'wesl/core';
import { type FunctionInfo, type TypeInfo, WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import type { EntryPoint, Shader, StructLayout } from '../../src/render/gpu/shader.ts';
import { minifyWgsl } from './minify-wgsl.ts';

const SOURCE_ROOT = resolve('src');
const JELLY_PROGRAM = 'render/passes/jelly.wgsl';
/** The module that the jelly program imports a toy's look from. Each toy fills it with its own file. */
const LOOK_SLOT = 'look.wgsl';
const SHARED = 'render/shaders/';

const moduleName = (file: string): string => relative(SOURCE_ROOT, file).replaceAll(sep, '/').replaceAll('-', '_');

function shaderFiles(): string[] {
  return readdirSync(SOURCE_ROOT, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.wgsl'))
    .map((name) => join(SOURCE_ROOT, name));
}

function describeEntry(entry: FunctionInfo): EntryPoint {
  const components = (type: TypeInfo | null): number => Number(/^vec(\d)/.exec(type?.name ?? '')?.[1] ?? 1);
  const attributes = entry.inputs.filter((input) => entry.stage === 'vertex' && input.locationType === 'location');
  return {
    stage: entry.stage === 'vertex' ? 'vertex' : 'fragment',
    bindings: Object.fromEntries(entry.resources.map(({ name, binding }) => [name, binding])),
    attributes: attributes.map((input) => components(input.type)),
  };
}

function reflect(code: string): Shader {
  const { entry, uniforms } = new WgslReflect(code);
  const layouts = uniforms.map(({ name, size, members }): [string, StructLayout] => [
    name,
    { size, fields: Object.fromEntries((members ?? []).map((field) => [field.name, [field.offset, field.size]])) },
  ]);
  return {
    code,
    entries: Object.fromEntries([...entry.vertex, ...entry.fragment].map((each) => [each.name, describeEntry(each)])),
    uniforms: Object.fromEntries(layouts),
  };
}

/** The renderer knows entry points by name, and resources by their numbers. */
function minified(shader: Shader): Shader {
  return { ...shader, code: minifyWgsl(shader.code, Object.keys(shader.entries)) };
}

/**
 * `import shader from './pass.wgsl?shader'` links the file's imports and reflects its layout.
 * `?jelly-shader` links the shared jelly program, with the named file as its look.
 * Either way, a file in a `shaders` folder beside it replaces the shared one of the same name.
 */
export function shaders(): Plugin {
  return {
    name: 'shaders',
    enforce: 'pre',
    async load(id: string): Promise<string | null> {
      const [file, query] = id.split('?');
      const flags = new URLSearchParams(query);
      const isJelly = flags.has('jelly-shader');
      if (!isJelly && !flags.has('shader')) return null;
      const weslSrc: Record<string, string> = {};
      for (const each of shaderFiles()) {
        this.addWatchFile(each);
        weslSrc[moduleName(each)] = readFileSync(each, 'utf8');
      }
      if (isJelly) weslSrc[LOOK_SLOT] = weslSrc[moduleName(file)];
      const own = `${moduleName(dirname(file))}/shaders/`;
      for (const name of Object.keys(weslSrc)) if (name.startsWith(own)) weslSrc[name.replace(own, SHARED)] = weslSrc[name];
      const linked = await link({ weslSrc, rootModuleName: isJelly ? JELLY_PROGRAM : moduleName(file) });
      return `export default ${JSON.stringify(minified(reflect(linked.dest)))};`;
    },
  };
}
