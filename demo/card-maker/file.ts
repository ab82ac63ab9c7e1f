import { directionOf } from '../../components/locales/languages.ts';
import { type Card, toFields } from '../card/card.ts';
import { writeLink } from '../card/link.ts';
import { fill, titleOf, WORDS } from '../card/words.ts';
import { escapeHtml } from '../markup.ts';
import PAGE from '../standalone/card.html?raw';

/** Makes the card's page with its fields inside it. `script` is the page's own, as it stands in the built file. */
export function cardFile(card: Card, script: string): File {
  const language = card.lang ?? 'en';
  const words = WORDS[language];
  const title = escapeHtml(titleOf(words, card.to));
  const signature = card.from && fill(words.signature, card.from).join('');
  // A mail app's preview of an attachment runs no script, and must still show the message.
  const plain = `<h1>${title}</h1><p class="message" dir="auto">${escapeHtml(card.message)}</p><p>${escapeHtml(signature)}</p><p>🎂</p>`;
  const page = PAGE.replace('<html lang="en">', `<html lang="${language}" dir="${directionOf(language)}">`)
    .replace(
      /<title>.*<\/title>/,
      () => `<title>${title}</title><meta name="card" content="${escapeHtml(writeLink(toFields(card)))}" />`,
    )
    .replace(/<noscript>.*<\/noscript>/, () => `<noscript>${plain}</noscript>`)
    .replace(/<script type="module" src="[^"]*"><\/script>/, () => `<script type="module">${script}</script>`);
  const name = titleOf(words, card.to).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return new File([page], `${name.join('-').slice(0, 70)}.html`, { type: 'text/html' });
}
