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
  const label = button.dataset.label ?? 'Copy';
  const code = button.parentElement?.querySelector('code') as HTMLElement;
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = 'Copied';
  } catch {
    // A page on plain http has no clipboard.
    code.classList.remove('spare');
    getSelection()?.selectAllChildren(code);
    button.textContent = 'Selected';
  }
  setTimeout(() => (button.textContent = label), COPIED_MILLISECONDS);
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

// The front page starts with the study alone, and fetches the other two as they come into view.
for (const tag of hero ? ['jelly-press', 'jelly-cake'] : []) {
  const observer = new IntersectionObserver((entries): void => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    document.head.append(Object.assign(document.createElement('script'), { src: `${tag}.min.js` }));
  });
  const observe = (): void => {
    if (!customElements.get(tag)) for (const toy of document.querySelectorAll(tag)) observer.observe(toy);
  };
  hero?.addEventListener('jelly-ready', observe, { once: true });
  addEventListener('scroll', observe, { once: true });
}
