// Stands in for the page that the model add-on runs on.
import { PNG } from 'pngjs';
import { finish } from '../../src/math/job.ts';

/** What the add-on needs of a browser to decode a PNG that it need not shrink. */
export const IMAGE_GLOBALS = {
  createImageBitmap: async (file) => ({ ...PNG.sync.read(Buffer.from(await file.arrayBuffer())), close() {} }),
  document: {
    createElement() {
      let drawn;
      return { getContext: () => ({ drawImage: (image) => (drawn = image), getImageData: () => drawn }) };
    },
  },
};

/** A request as the elements make it, which also lists its `warnings` and the paths that were `fetched`. */
export function requestFor(format, contents, beside = {}) {
  const request = {
    format,
    file: new Blob([contents.constructor === Object ? JSON.stringify(contents) : contents]),
    warnings: [],
    fetched: [],
    signal: new AbortController().signal,
    run: async (job) => finish(job),
    warn: (message) => request.warnings.push(message),
    async fetchBeside(path) {
      request.fetched.push(path);
      if (!(path in beside)) throw new Error('There is no such file.');
      return new Blob([beside[path]]);
    },
  };
  return request;
}
