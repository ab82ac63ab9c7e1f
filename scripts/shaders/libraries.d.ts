// The package's main entry exports nothing under Node, and its working module entry has no types of its own.
declare module 'wgsl_reflect/wgsl_reflect.module.js' {
  export * from 'wgsl_reflect';
}

declare module 'glsl-tokenizer' {
  export default function tokenize(glsl: string, options: { version: string }): { type: string; data: string }[];
}

declare module 'glsl-token-whitespace-trim' {
  export default function trim<Token>(tokens: Token[], everything: boolean): Token[];
}
