import { registerModelReader } from '../page/model-reader.ts';
import { readModel } from './read-model.ts';

// A server has no elements to read for.
if (typeof document !== 'undefined') registerModelReader(readModel);
