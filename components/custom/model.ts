import { castSculpture } from '../../src/specimens/sculpture/index.ts';
import type { MeshedSpecimen } from '../../src/specimens/specimen.ts';
import { type ModelReader, type ModelRequest, onModelReader } from '../page/model-reader.ts';
import { page } from '../page/page.ts';
import { BadSourceError } from './bad-source.ts';
import { checkSize } from './download.ts';
import { MAX_MODEL_MEGABYTES } from './limits.ts';

/** A page that takes longer than this to load is not waited for. */
const PAGE_LOAD_MILLISECONDS = 10_000;

/** The add-on may come in any script of the page, so it is missing only once the page has loaded. */
async function modelReader(): Promise<ModelReader> {
  if (!page().readModel && document.readyState !== 'complete') {
    await new Promise((resolve): void => {
      onModelReader(() => resolve(null));
      addEventListener('load', resolve);
      setTimeout(resolve, PAGE_LOAD_MILLISECONDS);
    });
  }
  const { readModel } = page();
  if (!readModel) throw new BadSourceError('sourceNeedsAddOn');
  return readModel;
}

/** Casts a model in jelly, or gives the number of its parts if that is none or too many. */
export async function castModel(request: ModelRequest): Promise<MeshedSpecimen | number> {
  checkSize(request.file.size, MAX_MODEL_MEGABYTES);
  const readModel = await modelReader();
  return request.run(castSculpture(await readModel(request)));
}
