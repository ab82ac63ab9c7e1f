import { attributesOf } from '../../demo/markup.ts';
import { type Toy, TOYS } from '../../demo/toys.ts';
import type { Page } from './layout.ts';
import { codeBlock } from './markdown.ts';

const EMBED = '<script src="jelly-elements.min.js" defer></script>\n<jelly-study></jelly-study>';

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
<p class="actions"><a class="button" href="builder.html">Make it yours</a><a class="button" href="#toys">See the seven toys</a></p>
</div>`;

/** The picture inside the tag shows until the element is defined, and its poster after that. */
function exhibit({ id, name, tagline, tag, attributes }: Toy): string {
  const poster = `posters/${id}.webp`;
  return `<li><${tag}${attributesOf(Object.entries({ ...attributes, controls: 'minimal', poster }))}><img src="${poster}" alt="" loading="lazy"></${tag}>
<h3>${name}</h3><p>${tagline} <a href="builder.html#toy=${id}" aria-label="Embed: ${name}">Embed</a></p></li>`;
}

export const frontPage = (): Page => ({
  name: 'index',
  title: 'Jelly Elements: one tag, and your page wobbles',
  scripts: ['jelly-study.min.js'],
  body: `${HERO}
<div class="embed">${codeBlock(EMBED, 'html')}<p>Paste this, and you have a melon to cut. <a href="jelly-elements.min.js" download>Download the script</a> and its <a href="jelly-models.min.js" download>add-on for 3D models</a>, or see <a href="recipes.html#a-headline-made-of-jelly">how this headline is made</a>.</p></div>
<h2 id="toys">Seven to play with</h2>
<ul class="gallery">${TOYS.map(exhibit).join('\n')}</ul>
<h2>Made to be pasted</h2>
<div class="promises">${PROMISES.map(([title, text]) => `<div><h3>${title}</h3><p>${text}</p></div>`).join('')}</div>`,
});
