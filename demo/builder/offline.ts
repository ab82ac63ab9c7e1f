import { escapeHtml, escapeScript } from '../markup.ts';
import type { Design } from './design.ts';
import { dataAddressOf, packed } from './pack.ts';
import { partsOf, tagOf } from './snippets.ts';
import { ADD_ON, needsAddOn, sourceAt } from './source.ts';

function refuse(address: string): never {
  throw new Error(`${address} could not be fetched, so it cannot go into the file.`);
}

async function inlineScript(address: string): Promise<string> {
  const response = await fetch(address).catch((): null => null);
  return response?.ok ? `<script>${escapeScript(await response.text())}</script>\n` : refuse(address);
}

async function inlineSource(address: string): Promise<string> {
  const file = await packed(await sourceAt(address).catch(() => refuse(address)));
  // Many servers answer any unknown address with their front page.
  if (/^\s*<(!doctype )?html/i.test(await file.slice(0, 100).text()))
    throw new Error(`${address} is not an image or a model here, so it cannot go into the file.`);
  return dataAddressOf(file);
}

/** Makes one page that holds the toy, its scripts, and its logo or model. */
export async function offlinePage(design: Design): Promise<string> {
  const parts = partsOf(design);
  const scripts = await Promise.all(
    [...(needsAddOn(design) ? [ADD_ON] : []), `${design.toy.tag}.min.js`].map(inlineScript),
  );
  for (const pair of parts.attributes) if (pair[0] === 'src') pair[1] = await inlineSource(String(pair[1]));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(parts.slots.find(([name]) => name === 'heading')?.[1] ?? design.toy.name)}</title>
<link rel="icon" href="data:,">
<style>body { margin: 0; } ${design.toy.tag} { margin: auto; }</style>
${tagOf(design, parts)}
${scripts.join('')}`;
}
