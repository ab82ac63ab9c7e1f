// What every page of the site does: copy buttons, event logs, and the front page's headline and gallery.
import { directHero } from './hero.ts';
import './site.css';

const EVENTS = [
  'ready',
  'error',
  'change',
  'grab',
  'release',
  'cut',
  'cut-rejected',
  'burst',
  'candles',
  'wish',
  'reset',
  'settle',
];
const LOG_LENGTH = 40;
const COPIED_MILLISECONDS = 1600;

async function copy(button: HTMLElement): Promise<void> {
  const code = button.parentElement?.querySelector('code') as HTMLElement;
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = 'Copied';
  } catch {
    // A page on plain http has no clipboard.
    getSelection()?.selectAllChildren(code);
    button.textContent = 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), COPIED_MILLISECONDS);
}

document.addEventListener('click', ({ target }): void => {
  if (target instanceof HTMLElement && target.matches('.copy')) void copy(target);
});

const rounded = (_: string, value: unknown): unknown => (typeof value === 'number' ? Number(value.toFixed(2)) : value);

for (const name of EVENTS) {
  document.addEventListener(`jelly-${name}`, (event): void => {
    const log = (event.target as Element).closest('.example')?.querySelector('.log');
    const { detail } = event as CustomEvent<unknown>;
    log?.prepend(
      Object.assign(document.createElement('div'), {
        textContent: `${event.type} ${detail ? JSON.stringify(detail, rounded) : ''}`,
      }),
    );
    log?.children[LOG_LENGTH]?.remove();
  });
}

const hero = document.querySelector('.hero');
if (hero) directHero(hero);

// The front page starts with the study alone, and fetches the other two as their posters come near.
for (const toy of document.querySelectorAll('.gallery :is(jelly-press, jelly-cake)')) {
  const observer = new IntersectionObserver((entries): void => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    document.head.append(Object.assign(document.createElement('script'), { src: `${toy.localName}.min.js` }));
  });
  hero?.addEventListener('jelly-ready', () => observer.observe(toy), { once: true });
  addEventListener('scroll', () => observer.observe(toy), { once: true });
}
