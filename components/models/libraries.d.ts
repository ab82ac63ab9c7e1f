// The parts that are used of libraries that come without types.

interface ThreeAttribute {
  readonly array: Float32Array;
  readonly count: number;
}

interface ThreeGeometry {
  readonly attributes: { position: ThreeAttribute; color?: ThreeAttribute; uv?: ThreeAttribute };
  readonly groups: readonly { start: number; count: number; materialIndex: number }[];
}

declare module 'three/examples/jsm/loaders/STLLoader.js' {
  export class STLLoader {
    parse(bytes: ArrayBuffer): ThreeGeometry;
  }
}

declare module 'three/examples/jsm/loaders/OBJLoader.js' {
  export interface ObjMesh {
    readonly geometry: ThreeGeometry;
    readonly material: { name: string } | { name: string }[];
  }
  export class OBJLoader {
    parse(text: string): { children: ObjMesh[]; materialLibraries: string[] };
  }
}

declare module 'three/examples/jsm/loaders/MTLLoader.js' {
  export interface MaterialCreator {
    readonly materialsInfo: Partial<Record<string, { kd?: number[]; map_kd?: string }>>;
    getTextureParams(map: string, material: object): { url: string } & Record<'scale' | 'offset', DOMPointReadOnly>;
  }
  export class MTLLoader {
    parse(text: string, path: string): MaterialCreator;
  }
}

declare module 'three/src/extras/Earcut.js' {
  export const Earcut: { triangulate(points: number[], holes: number[], dimensions: number): number[] };
}

declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createDecoder(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
  }): Promise<unknown>;
}

declare module '*.wasm?deflated' {
  const base64: string;
  export default base64;
}
