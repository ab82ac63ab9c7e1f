import { render } from 'lit';
import { define } from '../../components/base/define.ts';
import '../../components/locales/all.ts';
import { directionOf } from '../../components/locales/languages.ts';
import { CardCake } from '../card/card-cake.ts';
import { browserLanguage, type Card, type Field } from '../card/card.ts';
import { fitWords } from '../card/fit.ts';
import { readCard } from '../card/link.ts';
import { candleCount, Party } from '../card/party.ts';
import type { ToCard, ToMaker } from '../card/preview-messages.ts';
import { cardTemplate } from '../card/view.ts';
import { titleOf, WORDS } from '../card/words.ts';

define('jelly-cake', CardCake);

const cake = document.querySelector('jelly-cake') as CardCake;
const layout = document.querySelector('.card') as HTMLElement;
/** A downloaded card holds its own fragment. */
const ownFragment = document.querySelector<HTMLMetaElement>('meta[name="card"]')?.content;
const party = new Party(cake, () => queueMicrotask(update));
let card: Card;
let lost: readonly Field[];
let wasOpen = false;

const tellMaker = (message: ToMaker): void => parent.postMessage(message, '*');

function dismissLost(): void {
  lost = [];
  update();
}

function fitLayout(): void {
  fitWords(layout);
  cake.standIn(layout.querySelector('.place') as Element);
}

function update(): void {
  const root = document.documentElement;
  const language = card.lang ?? browserLanguage();
  const words = WORDS[language];
  const status = cake.status === 'unavailable' ? 'missing' : cake.status === 'live' ? 'live' : 'loading';
  const isOpen = party.hasWished || status === 'missing';
  Object.assign(root, { lang: language, dir: directionOf(language) });
  root.classList.toggle('open', isOpen);
  root.classList.toggle('no-cake', status === 'missing');
  document.title = titleOf(words, card.to);
  const candles = candleCount(cake);
  render(cardTemplate({ card, language, words, party, candles, cake: status, lost, dismissLost }), layout);
  fitLayout();
  if (isOpen === wasOpen) return;
  wasOpen = isOpen;
  // A screen reader reads the message out when it takes the focus. A preview must not take it from the maker's form.
  const next = layout.querySelector<HTMLElement>(isOpen ? '.note' : 'h1') ?? layout.querySelector('h1');
  if (document.hasFocus()) next?.focus({ focusVisible: false });
  if (parent !== window) tellMaker({ hasWished: isOpen });
}

function readAddress(): void {
  ({ card, lost } = readCard(ownFragment ? { search: '', hash: ownFragment } : location));
  Object.assign(cake, { age: card.age, palette: card.palette });
  update();
}

function answerMaker({ source, data }: MessageEvent<ToCard>): void {
  if (source !== parent) return;
  if (data === 'show-after') party.skipToWish();
  else if (data === 'show-before' && party.hasWished) party.relight();
  else if (data === 'send-script')
    tellMaker({ script: document.querySelector('body > main + script')?.textContent ?? '' });
}

// In a frame, a swipe that misses the cake scrolls the page round it.
if (parent === window) cake.gestures = 'greedy';
else addEventListener('message', answerMaker);
readAddress();
addEventListener('hashchange', readAddress);
new ResizeObserver(fitLayout).observe(layout);
