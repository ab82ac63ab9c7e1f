import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';

export function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export function writeAndWeigh(path: string, text: string): void {
  write(path, text);
  console.log(`${path}  ${(gzipSync(text).length / 1000).toFixed(1)} kB gzipped`);
}
