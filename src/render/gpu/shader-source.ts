import type { Shader } from './shader.ts';

// A shader's source holds both languages, one declaration to a line. Where they differ it reads `#WGSL?GLSL#`.
const CHOICE = /#(.*?)\?(.*?)#/g;
const DECLARED_NAME = /(?:fn|struct|const|var)(?:<uniform>| )(\w+)/;

const GLSL_WORDS = [
  'f32 float',
  'i32 int',
  'u32 uint',
  'atan2 atan',
  'inverseSqrt inversesqrt',
  'textureLoad texelFetch',
  'textureSampleLevel(a,b,c,d) textureLod(a,c,d)',
  'textureDimensions(a) textureSize(a,0)',
  'saturate(a) clamp(a,0.,1.)',
  'select(a,b,c) ((c)?(b):(a))',
];
const GLSL_HEAD = `#version 300 es\n#define ${GLSL_WORDS.join('\n#define ')}\nprecision highp float;precision highp int;precision highp sampler2D;layout(std140)uniform;\n`;

export const wgslOf = ({ source }: Shader): string => source.replaceAll(CHOICE, '$1');

/**
 * One entry point, after all that it needs and nothing else: a vertex shader may not even mention what only a fragment
 * shader can do.
 */
export function glslOf({ source }: Shader, entry: string): string {
  const unused = new Map(
    source
      .split('\n')
      .map((line) => [DECLARED_NAME.exec(line.replaceAll(CHOICE, '$1'))?.[1], line.replaceAll(CHOICE, '$2')]),
  );
  const take = (name: string): string => {
    const line = unused.get(name);
    unused.delete(name);
    return line ? `${line.match(/\w+/g)?.map(take).join('')}${line}\n` : '';
  };
  return GLSL_HEAD + take(entry).replaceAll(/\b((?:vec|mat\dx)\d)(?:f|([iu]))\b/g, '$2$1');
}
