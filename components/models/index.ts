import { registerModelReader } from '../page/model-reader.ts';
import { readModel } from './read-model.ts';

registerModelReader(readModel);
