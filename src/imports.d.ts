// Modules that the plug-ins in scripts/plugins make at build time.

declare module '*?shader' {
  const shader: import('./render/gpu/shader.ts').Shader;
  export default shader;
}

declare module '*?assemblyscript' {
  const base64: string;
  export default base64;
}
