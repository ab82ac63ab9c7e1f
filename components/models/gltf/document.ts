import { type Document, type JSONDocument, GLB_BUFFER, Logger, PlatformIO } from '@gltf-transform/core';
import { BadSourceError } from '../../custom/bad-source.ts';
import type { ModelRequest } from '../../page/model-reader.ts';
import { isRefusal } from '../limits.ts';
import { decodersFor } from './decoders.ts';
import { EXTENSIONS, settleExtensions } from './extensions.ts';
import { checkHeader } from './header.ts';

/** Reads one file. Those that it names are left empty, so that the header can be judged before any is fetched. */
class OneFileIO extends PlatformIO {
  constructor(private readonly bytes: Uint8Array<ArrayBuffer>) {
    super();
  }

  protected readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: 'text'): Promise<string>;
  protected async readURI(uri: string): Promise<Uint8Array | string> {
    return uri ? new Uint8Array() : this.bytes;
  }

  protected resolve(_base: string, path: string): string {
    return path;
  }

  protected dirname(): string {
    return '';
  }
}

async function fetchBuffers({ json, resources }: JSONDocument, { fetchBeside }: ModelRequest): Promise<void> {
  const fetched = (json.buffers ?? []).map(async ({ uri, byteLength, extensions }, index): Promise<void> => {
    // Only the first buffer can be a GLB's own. Meshopt declares others that hold nothing.
    if (!uri && (index > 0 || extensions)) return;
    if (uri && resources[uri].length === 0) {
      const file = await fetchBeside(uri).catch((error: unknown): never => {
        const isTooLarge = isRefusal(error) && error.key === 'sourceTooLarge';
        throw isTooLarge ? error : new BadSourceError('sourceModelBuffer', { name: uri });
      });
      resources[uri] = new Uint8Array(await file.arrayBuffer());
    }
    if (resources[uri ?? GLB_BUFFER].length < byteLength) throw new RangeError('A buffer is cut short.');
  });
  await Promise.all(fetched);
}

/** Parses and decompresses a glTF or GLB. An image that is in a file of its own is left empty. */
export async function readDocument(request: ModelRequest): Promise<Document> {
  const io = new OneFileIO(new Uint8Array(await request.file.arrayBuffer()))
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(EXTENSIONS);
  const source = await io.readAsJSON('');
  settleExtensions(source.json);
  checkHeader(source.json);
  const [decoders] = await Promise.all([decodersFor(source.json), fetchBuffers(source, request)]);
  request.signal.throwIfAborted();
  return io.registerDependencies(decoders).readJSON(source);
}
