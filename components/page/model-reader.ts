import type { Sculpture } from '../../src/geometry/sculpture.ts';
import type { Job } from '../../src/math/job.ts';
import { page } from './page.ts';

export type ModelFormat = 'gltf' | 'glb' | 'stl' | 'obj';

export interface ModelRequest {
  readonly file: Blob;
  readonly format: ModelFormat;
  /** Fetches a file that the model names, such as a buffer or a texture. It rejects if there is none. */
  readonly fetchBeside: (path: string) => Promise<Blob>;
  /** Runs long work in short tasks. */
  readonly run: <Result>(job: Job<Result>) => Promise<Result>;
  readonly signal: AbortSignal;
  readonly warn: (message: string) => void;
}

/** What the model add-on gives the elements. It rejects with a `bad-source` error for a file that it cannot use. */
export type ModelReader = (request: ModelRequest) => Promise<Sculpture>;

/** Called by the add-on, before or after the elements' script has run. */
export function registerModelReader(reader: ModelReader): void {
  page().readModel = reader;
  for (const waiter of page().modelWaiters ?? []) waiter();
  page().modelWaiters?.clear();
}

/** Calls back once, when the add-on arrives. */
export function onModelReader(waiter: () => void): void {
  (page().modelWaiters ??= new Set()).add(waiter);
}
