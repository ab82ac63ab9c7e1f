import { escapeHtml, escapeScript } from '../markup.ts';
import type { Design } from './design.ts';
import { partsOf, tagOf } from './snippets.ts';

async function fetched(address: string): Promise<Response> {
  const response = await fetch(address).catch((): null => null);
  if (!response?.ok) throw new Error(`${address} could not be fetched, so it cannot go into the file.`);
  return response;
}

async function dataAddressOf(address: string): Promise<string> {
  const file = await (await fetched(address)).blob();
  const reader = new FileReader();
  if (file.type === 'text/html') throw new Error(`${address} is not an image here, so it cannot go into the file.`);
  return new Promise((resolve): void => {
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.readAsDataURL(file);
  });
}

/** Makes one page that holds the toy, its script and its logo. */
export async function offlinePage(design: Design): Promise<string> {
  const parts = partsOf(design);
  const script = await (await fetched(`${design.toy.tag}.min.js`)).text();
  for (const pair of parts.attributes) if (pair[0] === 'src') pair[1] = await dataAddressOf(String(pair[1]));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(parts.slots.find(([name]) => name === 'heading')?.[1] ?? design.toy.name)}</title>
<link rel="icon" href="data:,">
<style>body { margin: 0; } ${design.toy.tag} { margin: auto; }</style>
${tagOf(design, parts)}
<script>${escapeScript(script)}</script>
`;
}
