import type { Page } from './layout.ts';

export const CARD_MAKER: Page = {
  name: 'card-maker',
  title: 'Send a birthday card · Jelly Elements',
  scripts: ['card-maker.js'],
  body: '<div class="wide"><h1>Send a birthday card</h1><div id="card-maker"></div></div>',
};
