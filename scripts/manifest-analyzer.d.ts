// The analyser's own types describe only its plug-ins and its configuration file.

declare module '@custom-elements-manifest/analyzer' {
  import type { Package } from 'custom-elements-manifest/schema';
  import type { SourceFile } from 'typescript';

  export const ts: typeof import('typescript');
  export function create(options: { modules: SourceFile[]; plugins: unknown[] }): Package;
}

declare module '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js' {
  export function litPlugin(): unknown[];
}
