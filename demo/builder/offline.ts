import { escapeHtml, escapeScript } from '../markup.ts';
import type { Toy } from '../toys.ts';
import { type Design, isTransparent, languageOf, valueNamed } from './design.ts';
import { dataAddressOf, packed } from './pack.ts';
import { partsOf, scriptsOf, tagOf } from './snippets.ts';
import { sourceOf } from './source.ts';

/** Each element's own backdrop. */
const BACKDROPS: Readonly<Record<Toy['tag'], string>> = {
  'jelly-study': '#e2dfda',
  'jelly-press': '#e9e0cf',
  'jelly-cake': '#ecd9c2',
};

function refuse(address: string): never {
  throw new Error(`${address} could not be fetched, so it cannot go into the file.`);
}

async function inlineScript(address: string): Promise<string> {
  const response = await fetch(address).catch((): null => null);
  return response?.ok ? `<script>${escapeScript(await response.text())}</script>\n` : refuse(address);
}

async function inlineSource(design: Design, address: string): Promise<string> {
  const file = await packed(await sourceOf(design).catch(() => refuse(address)));
  // Many servers answer any unknown address with their front page.
  if (/^\s*<(!doctype )?html/i.test(await file.slice(0, 100).text()))
    throw new Error(`${address} is not an image or a model here, so it cannot go into the file.`);
  return dataAddressOf(file);
}

/** The toy fills the window. If it has a size of its own, it stands in the middle of a page of its backdrop's colour. */
function pageStyleOf(design: Design): string {
  const { tag } = design.toy;
  const backdrop = (!isTransparent(design) && valueNamed(design, 'backdrop')) || BACKDROPS[tag];
  return `
html { background: ${backdrop}; }
body { display: grid; grid-template-columns: 100%; min-height: 100dvh; margin: 0; }
${tag} { margin: ${valueNamed(design, 'height') ? 'auto' : '0 auto'}; }
`;
}

/** Makes one page that holds the toy, its scripts, and its logo or model. */
export async function offlinePage(design: Design): Promise<string> {
  const parts = partsOf(design);
  const scripts = await Promise.all(scriptsOf(design).toReversed().map(inlineScript));
  for (const pair of parts.attributes) if (pair[0] === 'src') pair[1] = await inlineSource(design, String(pair[1]));
  return `<!doctype html>
<html lang="${languageOf(design)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(parts.slots.find(([name]) => name === 'heading')?.[1] ?? design.toy.name)}</title>
<link rel="icon" href="data:,">
<style>${pageStyleOf(design)}</style>
${tagOf(design, parts)}
${scripts.join('')}`;
}
