import { build, mergeConfig, type Rolldown, type UserConfig } from 'vite';
import config from '../vite.config.ts';

/** Imported rather than found by Vite, so that all the builds share one compilation of the solver and the shaders. */
const SHARED = mergeConfig(config, {
  configFile: false,
  logLevel: 'warn',
  build: { write: false },
});

/** Builds for release, in memory. Gives each file's text by its name, source maps included. */
export async function buildFiles(options: UserConfig): Promise<Record<string, string>> {
  const [{ output }] = (await build(mergeConfig(SHARED, options))) as Rolldown.RolldownOutput[];
  return Object.fromEntries(
    output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : String(file.source)]),
  );
}
