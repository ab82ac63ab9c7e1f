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
  body: `<div class="hero">
<div class="pitch"><p class="label">Soft-body toys for the web</p><h1>One tag,<br>and it wobbles.</h1><p class="lede">Go on: pull it. Then take the knife to it.</p></div>
<jelly-study controls="minimal" loading="eager"></jelly-study>
<div class="embed">${codeBlock(EMBED, 'html')}<p><a class="button" href="builder.html">Make it yours</a> &nbsp; or <a href="jelly-elements.min.js" download>download the script</a></p></div>
</div>
<h2>Six to play with</h2>
<ul class="gallery">${TOYS.map(exhibit).join('\n')}</ul>
<h2>Made to be pasted</h2>
<div class="promises">${PROMISES.map(([title, text]) => `<div><h3>${title}</h3><p>${text}</p></div>`).join('')}</div>`,
});
