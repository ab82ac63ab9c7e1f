import { LANGUAGES } from '../../components/locales/languages.ts';
import { MAX_LENGTHS } from '../../demo/card/card.ts';
import { MAX_AGE } from '../../src/toys/cake/constants.ts';
import type { Page } from './layout.ts';

const PALETTES = { rainbow: 'Rainbow', pastel: 'Pastel', citrus: 'Citrus' };

/** `control` is given the attributes that tie it to its label and to the line for its problem. */
const field = (name: string, label: string, control: (attributes: string) => string): string =>
  `<div class="entry ${name}"><label for="${name}">${label}</label>${control(`id="${name}" name="${name}" aria-describedby="${name}-note"`)}<small id="${name}-note"></small></div>`;

const languages = Object.entries(LANGUAGES)
  .map(([code, name]) => `<option value="${code}" lang="${code}">${name}</option>`)
  .join('');
const palettes = Object.entries(PALETTES)
  .map(
    ([value, name]) =>
      `<label><input type="radio" name="palette" value="${value}"><i class="${value}"></i>${name}</label>`,
  )
  .join('');

const FORM = `<form autocomplete="off" novalidate>
<p class="damage" role="alert"></p>
${field('to', 'Their name', (own) => `<input ${own} dir="auto" autocapitalize="words" placeholder="Up to ${MAX_LENGTHS.to} characters">`)}
${field('age', 'Their age', (own) => `<input ${own} inputmode="numeric" placeholder="1 to ${MAX_AGE}">`)}
${field('message', 'Your message', (own) => `<textarea ${own} dir="auto" rows="4" placeholder="It appears when the last candle goes out."></textarea>`)}
${field('from', 'Your name', (own) => `<input ${own} dir="auto" autocapitalize="words">`)}
${field('lang', 'Card’s language', (own) => `<select ${own}>${languages}</select>`)}
<fieldset class="palettes"><legend>Jelly</legend>${palettes}</fieldset>
</form>`;

const PREVIEW = `<section class="try" aria-label="Preview">
<div class="moments"><button type="button" value="show-before" aria-pressed="true">Before the wish</button><button type="button" value="show-after" aria-pressed="false">After</button><a class="whole" target="_blank">Open</a></div>
<iframe title="Preview of the card"></iframe>
</section>`;

const SEND = `<section class="send" aria-label="Send">
<p class="outcome" role="status"></p>
<input class="link" readonly hidden aria-label="The card’s link">
<div class="ways"><button type="button" value="preview">Preview</button><button type="button" value="copy">Copy link</button><button type="button" value="share" hidden>Share</button><button type="button" value="download">Download</button></div>
</section>
<div class="small-print"><p class="local" hidden></p><p>The whole card is in its link, so nothing is stored, and anyone with the link can read it. “Download” gives one file that opens offline. <a href="card.html">More about the card</a></p></div>`;

export const CARD_MAKER: Page = {
  name: 'card-maker',
  title: 'Send a birthday card · Jelly Elements',
  scripts: ['card-maker.js'],
  body: `<link rel="stylesheet" href="card-maker.css"><div id="card-maker">
<div class="intro"><h1>Send a birthday card</h1><p class="lede">They blow out the candles, and your message appears.</p></div>
${FORM}${PREVIEW}${SEND}</div>`,
};
