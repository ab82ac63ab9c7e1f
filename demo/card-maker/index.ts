// The card maker: keeps the preview and the page's address in step with the form, and hands the card over.
import { type Card, toCard, toFields } from '../card/card.ts';
import { readFields, writeLink } from '../card/link.ts';
import { titleOf, WORDS } from '../card/words.ts';
import './card-maker.css';
import { cardFile } from './file.ts';
import { CardForm } from './form.ts';
import { Preview } from './preview.ts';
import { reachWarning } from './reach.ts';

/** Safari throws once a page has replaced its address 100 times in 30 seconds. */
const PAUSE_MILLISECONDS = 320;

const part = (selector: string): HTMLElement => document.querySelector(`#card-maker ${selector}`) as HTMLElement;

const form = new CardForm(part('form') as HTMLFormElement);
const currentCard = (): Card => toCard(form.fields).card;
const linkTo = (card: Card): string => `${new URL('standalone/card.html', location.href)}#${writeLink(toFields(card))}`;
const warning = reachWarning(location);
const linkField = part('.link') as HTMLInputElement;
let pause = 0;

function report(outcome: string): void {
  part('.outcome').textContent = outcome;
  linkField.hidden = true;
  part('.local').hidden = !warning || outcome.includes(warning);
}

function loadDraft(): void {
  form.fill(readFields(location));
  form.showProblems();
}

loadDraft();
const preview = new Preview(part('.try'), linkTo(currentCard()));

function saveDraft(): void {
  clearTimeout(pause);
  pause = 0;
  history.replaceState(null, '', `${location.pathname}#${writeLink(form.fields)}`);
  preview.show(linkTo(currentCard()));
}

async function copy(card: Card): Promise<void> {
  try {
    await navigator.clipboard.writeText(linkTo(card));
    report(`Link copied. ${warning || 'Paste it into a message.'}`);
  } catch {
    // A page on plain http has no clipboard.
    report(`Copy this link. ${warning}`);
    Object.assign(linkField, { hidden: false, value: linkTo(card) }).select();
  }
}

async function share(card: Card): Promise<void> {
  report(warning);
  try {
    await navigator.share({ title: titleOf(WORDS[card.lang ?? 'en'], card.to), url: linkTo(card) });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') report('This browser could not share the card. Use “Copy link”.');
  }
}

async function download(card: Card): Promise<void> {
  report('Preparing the file…');
  const file = cardFile(card, await preview.script());
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name }).click();
  report(`Downloaded ${file.name}. Send it as an attachment.`);
}

for (const [name, send] of Object.entries({ copy, share, download })) {
  part(`[value="${name}"]`).addEventListener('click', (): void => {
    saveDraft();
    const problem = form.refuse();
    if (problem) report(problem);
    else void send(currentCard());
  });
}
part('[value="share"]').hidden = !('share' in navigator);
part('[value="preview"]').addEventListener('click', (): void => {
  report('');
  part('.try').scrollIntoView();
});
part('.local').textContent = warning;
report('');

part('form').addEventListener('input', ({ target }): void => {
  form.showProblems();
  report('');
  pause ||= window.setTimeout(saveDraft, PAUSE_MILLISECONDS);
  // The preview turns to the moment that shows what is being changed.
  const { name } = target as HTMLInputElement;
  if (name === 'message' || name === 'from') preview.ask('show-after');
});
addEventListener('hashchange', (): void => {
  loadDraft();
  preview.show(linkTo(currentCard()));
});
