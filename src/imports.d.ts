// Modules that the plug-ins in scripts/plugins make at build time.

declare module '*?programs' {
  const programs: import('./render/gpu/program.ts').Programs;
  export default programs;
}

declare module '*?assemblyscript' {
  const base64: string;
  export default base64;
}
