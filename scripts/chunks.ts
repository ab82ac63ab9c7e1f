import { build, mergeConfig, type Rolldown, type UserConfig } from 'vite';
import config from '../vite.config.ts';
import { flatMatrices } from './plugins/flat-matrices.ts';
import { slim } from './plugins/slim.ts';

/** Imported rather than found by Vite, so that all the builds share one compilation of the solver and the shaders. */
const SHARED = mergeConfig(config, {
  configFile: false,
  logLevel: 'warn',
  plugins: [slim(), flatMatrices()],
  build: { write: false, target: 'es2022', modulePreload: false },
});

/** Builds for release, in memory. */
export async function chunksOf(options: UserConfig): Promise<Rolldown.OutputChunk[]> {
  const { output } = (await build(mergeConfig(SHARED, options))) as Rolldown.RolldownOutput;
  return output.filter((each) => each.type === 'chunk');
}
