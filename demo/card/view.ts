import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { KNIFE_ICON } from '../../components/knife/icon.ts';
import type { Language } from '../../components/locales/languages.ts';
import { icon } from '../../components/ui/icons.ts';
import type { PaletteName } from '../../src/specimens/rainbow-cake/stripes.ts';
import type { Card, Field } from './card.ts';
import type { Party } from './party.ts';
import { fill, type Words } from './words.ts';

export interface CardView {
  readonly card: Card;
  readonly language: Language;
  readonly words: Words;
  readonly party: Party;
  readonly candles: number;
  /** The cake is `missing` where nothing can be drawn. */
  readonly cake: 'loading' | 'live' | 'missing';
  readonly lost: readonly Field[];
  readonly dismissLost: () => void;
}

const FLAME = icon('M12 2.5c2 2.4 3 3.9 3 5.3a3 3 0 0 1-6 0c0-1.4 1-2.9 3-5.3zM9.5 14h5v7.5h-5zM12 11v3');
const CROSS = icon('M7 7l10 10M17 7L7 17');
/** From the bottom up. */
const STRIPES: Readonly<Record<PaletteName, readonly string[]>> = {
  rainbow: ['#f0392f', '#ff8a1f', '#ffd21f', '#4cc440', '#2f93ff', '#9141e6'],
  pastel: ['#f9a9bd', '#fbc9a2', '#fbeea0', '#a9e8bf', '#a5d3fa', '#cdb0f5'],
  citrus: ['#ff6f52', '#ff9a2b', '#f7e626', '#8fd41f', '#ffa91c', '#f2ea3a'],
};

function greeting({ card: { to }, words }: CardView): TemplateResult {
  if (!to) return html`<h1 tabindex="-1"><span class="name">${words.greetingNoName}</span></h1>`;
  const lines = words.greeting
    .split('\n')
    .map((line) =>
      line.includes('{name}')
        ? html`<span class="name">${fill(line, html`<bdi>${to}</bdi>`)}</span> `
        : html`<span class="salute">${line}</span> `,
    );
  return html`<h1 tabindex="-1">${lines}</h1>`;
}

function note({ card: { message, from }, words }: CardView): unknown {
  if (!message && !from) return nothing;
  // Text is set as a property, since the template's own line breaks would show in the message.
  return html`<div class="note" tabindex="0">
    ${message ? html`<p class="message" dir="auto" .textContent=${message}></p>` : nothing}
    ${from ? html`<p class="signature">${fill(words.signature, html`<bdi>${from}</bdi>`)}</p>` : nothing}
  </div>`;
}

function beforeWish({ words, party, candles, cake }: CardView): TemplateResult {
  return html`<div class="prompt ${classMap({ waiting: cake === 'loading' })}">
    <p class="cue">${party.isAlmostOut ? words.almost : words.makeWish}</p>
    <p class="how">${candles === 1 ? words.holdToBlowOne : words.holdToBlow}</p>
    <button class="blow ${classMap({ offered: party.offersBlowButton })}" @click=${(): void => party.blow()}>
      ${words.blow}
    </button>
  </div>`;
}

function afterWish({ words, party }: CardView): TemplateResult {
  const { slices } = party;
  return html`<div class="actions">
    <p class="hint" aria-live="polite">${{ none: words.poke, some: words.pull, all: words.plenty }[slices]}</p>
    <button class="cut" aria-disabled=${slices === 'all' ? 'true' : 'false'} @click=${(): void => party.cut()}>
      ${KNIFE_ICON}${slices === 'none' ? words.cut : words.cutAgain}
    </button>
    <button @click=${(): void => party.relight()}>${FLAME}${words.relight}</button>
  </div>`;
}

/** A flat cake, for a browser that cannot draw the real one. */
function drawing({ card: { age, palette } }: CardView): TemplateResult {
  const layers = STRIPES[palette].map((colour, index) => {
    const half = index < 4 ? 62 : 40;
    const curve = `${half} ${half / 4.5} 0 0`;
    const start = `M${-half} ${-19 * (index + 1)}`;
    return svg`<g fill=${colour}>
      <path d="${start}v19a${curve} 0 ${2 * half} 0v-19a${curve} 0 ${-2 * half} 0" />
      <ellipse cy=${-19 * (index + 1)} rx=${half} ry=${half / 4.5} fill="#fff4" opacity=${index === 3 || index === 5 ? 1 : 0} />
    </g>`;
  });
  const candles = [-22, 0, 22].map(
    (x) =>
      svg`<path d="M${x - 2} -113h4v-24h-4z" fill="#fff" /><path d="M${x} -152q8 12 0 13q-8-1 0-13" fill="#f90" />`,
  );
  return html`<svg viewBox="-100 -160 200 190" aria-hidden="true">
    <ellipse cy="3" rx="96" ry="23" fill="#fffaf3" />
    ${layers}${age === null ? candles : svg`<text y="-113">${age}</text>`}
  </svg>`;
}

function damageNotice({ lost, words, language, dismissLost }: CardView): unknown {
  if (lost.length === 0) return nothing;
  const fields = new Intl.ListFormat(language).format(lost.map((field) => words[field]));
  return html`<div class="damage">
    <p role="alert">${fill(words.damaged, fields)}</p>
    <button aria-label=${words.dismiss} @click=${dismissLost}>${CROSS}</button>
  </div>`;
}

export function cardTemplate(view: CardView): TemplateResult {
  const isMissing = view.cake === 'missing';
  const isOpen = isMissing || view.party.hasWished;
  const foot = isMissing ? html`<p class="how">${view.words.noCake}</p>` : isOpen ? afterWish(view) : beforeWish(view);
  return html`${greeting(view)}${isOpen ? note(view) : nothing}
    <div class="place">${isMissing ? drawing(view) : nothing}</div>
    <div class="foot">${foot}${damageNotice(view)}</div>`;
}
