import { defineConfig } from 'vite';
import { assemblyScript } from './scripts/plugins/assemblyscript.ts';
import { shaders } from './scripts/plugins/shaders.ts';

export default defineConfig({
  plugins: [shaders(), assemblyScript()],
  publicDir: false,
});
