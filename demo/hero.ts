// The front page's headline: it swaps the printed word for the jelly, and works the two switches under it.
import type { JellyStudy } from '../components/study/index.ts';

export function directHero(hero: Element): void {
  const study = hero.querySelector('jelly-study') as JellyStudy;
  const switches = [...hero.querySelectorAll<HTMLButtonElement>('.switches button')];
  const showSwitches = (): void => {
    for (const button of switches)
      button.setAttribute('aria-pressed', String(study.getAttribute(button.name) === button.value));
  };
  for (const button of switches) {
    const { name, value } = button;
    const off = study.getAttribute(name) ?? '';
    button.addEventListener('click', (): void => {
      study.setAttribute(name, study.getAttribute(name) === value ? off : value);
      showSwitches();
    });
  }
  // A key changes the tool too.
  study.addEventListener('jelly-change', showSwitches);
  study.addEventListener('jelly-ready', () => hero.classList.toggle('in-jelly', study.status !== 'unavailable'));
  study.addEventListener('jelly-error', () => hero.classList.remove('in-jelly'));
}
