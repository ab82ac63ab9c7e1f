import { readFileSync } from 'node:fs';
import { FOLDER, nameIn } from '../../demo/files.ts';
import { attributesOf, escapeScript, scriptLines } from '../../demo/markup.ts';
import { type Toy, TOYS } from '../../demo/toys.ts';
import type { Page } from './layout.ts';
import { codeBlock } from './markdown.ts';

const SCRIPT = 'jelly-study.min.js';
const TAG = '<jelly-study></jelly-study>';
/** A site's pages have this already. Without it, a phone shrinks a blank file's page to a desktop's width. */
const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

/** The name of the embed as one file, which works wherever it is opened. */
export const READY_PAGE = 'standalone/jelly-melon.html';

export const readyPage = (): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
${VIEWPORT}
<title>A jelly melon</title>
<link rel="icon" href="data:,">
<style>body { display: grid; grid-template-columns: 100%; min-height: 100dvh; margin: 0; background: #e2dfda; }</style>
${TAG}
<script>${escapeScript(readFileSync(`dist/${SCRIPT}`, 'utf8'))}</script>
`;

const EMBED = `<div class="embed">
<section aria-labelledby="embed"><h2 id="embed">Put it on your page</h2>
<ol class="steps">
<li>Download the script. <span class="files"><a class="file" href="${SCRIPT}" download>${SCRIPT}</a></span></li>
<li>Put it on your site, in a folder named <code>${FOLDER.replaceAll('/', '')}</code> at the top level.</li>
<li>Paste this into any page of the site, and you have a melon to cut.${codeBlock(scriptLines([FOLDER + SCRIPT]) + TAG, 'html')}</li>
</ol>
<p class="more">There is also <a href="cms.html#wordpress">a WordPress plug-in</a>. <a href="builder.html">The builder</a> gives the steps for every toy and language, and <a href="recipes.html#a-headline-made-of-jelly">a recipe</a> makes the headline above.</p>
</section>
<aside aria-labelledby="on-disk"><h3 id="on-disk">Trying it in a file on your computer?</h3>
<p>Then that snippet shows nothing: <code>${FOLDER}</code> means a folder of a website, and a file has no website. Paste this one instead, and save the file as <code>melon.html</code> in the same folder as the script.</p>
${codeBlock(`${VIEWPORT}\n${scriptLines([SCRIPT])}${TAG}`, 'html')}
<p>Or take a page with the script inside, and just open it. <span class="files"><a class="file" href="${READY_PAGE}" download>${nameIn(READY_PAGE)}</a></span></p>
</aside>
</div>`;

const CARD_OFFER = `<section class="card-offer" aria-labelledby="card">
<jelly-cake age="40" lit lights-off tools="blow" ui="hint reset" camera-orbit="auto auto 110%" disable-orbit disable-zoom muted><span slot="wish">Happy birthday, Ada!</span></jelly-cake><div>
<h2 id="card">Send a cake to blow out</h2>
<p>Their name, their age in candles, and your message when the last flame goes out. It is just a link: you need no website and no account.</p>
<a class="button" href="card-maker.html">Make a birthday card</a>
</div></section>`;

const PROMISES = [
  [
    'One file',
    'The script holds everything: no stylesheet, no fonts, no third party. <a href="cms.html">Paste it into a CMS</a>, or <a href="frameworks.html">import it</a>.',
  ],
  [
    'A good guest',
    'It waits below the fold, sleeps when it is still, and never takes the wheel or the keys <a href="host-pages.html">from your page</a>.',
  ],
  [
    'Yours to dress',
    'Change <a href="theming.html">its colours and its words</a>, and <a href="recipes.html">listen for a cut, a burst or a wish</a>.',
  ],
];

const WORD = 'wobbles';
const COLOURS = ['#ff1f5a', '#ff7a00', '#ffc400', '#2fd05a', '#12a8ff', '#8a4dff', '#ff3fb4'];

/** The heading's last word is real text. It shows until the jelly takes its place, and stays if none can be drawn. */
const HERO = `<div class="hero">
<h1><span class="lead-in">One tag, and it</span> <span class="word">${WORD.split('')
  .map((letter, index) => `<span style="color:${COLOURS[index]}">${letter}</span>`)
  .join('')}</span></h1>
<jelly-study text="${WORD.toUpperCase()}" colors="${COLOURS.join(', ')}" pose="stand" idle="wobble" hover="poke" restore="3" controls="none" disable-orbit disable-zoom loading="eager" alt="The word “${WORD}”, in jelly"></jelly-study>
<p class="switches playing">Pull a letter, or <button type="button" name="tool" value="knife" aria-pressed="false">use the knife</button><button type="button" name="idle" value="still" aria-pressed="false">hold it still</button></p>
<p class="lede">Soft-body toys and headlines for any web page.</p>
<p class="actions"><a class="button" href="builder.html">Make it yours</a><a class="button" href="card-maker.html">Send a birthday card</a><a class="button" href="#toys">See the seven toys</a></p>
</div>`;

/** The picture inside the tag shows until the element is defined, and its poster after that. */
function exhibit({ id, name, tagline, tag, attributes }: Toy): string {
  const poster = `posters/${id}.webp`;
  return `<li><${tag}${attributesOf(Object.entries({ ...attributes, controls: 'minimal', poster }))}><img src="${poster}" alt="" loading="lazy"></${tag}>
<h3>${name}</h3><p>${tagline} <a href="builder.html#toy=${id}&amp;lang=auto" aria-label="Embed: ${name}">Embed</a></p></li>`;
}

export const frontPage = (): Page => ({
  name: 'index',
  title: 'Jelly Elements: one tag, and your page wobbles',
  scripts: [SCRIPT],
  body: `${HERO}
${EMBED}
${CARD_OFFER}
<h2 id="toys">Seven to play with</h2>
<ul class="gallery">${TOYS.map(exhibit).join('\n')}</ul>
<h2>Made to be pasted</h2>
<div class="promises">${PROMISES.map(([title, text]) => `<div><h3>${title}</h3><p>${text}</p></div>`).join('')}</div>`,
});
