import '../../components/study/index.ts';
import type { JellyStudy } from '../../components/study/index.ts';
import { melonHook } from './melon-hook.ts';
import { addressParameters, fillPage } from './shell.ts';

const element = document.querySelector('jelly-study') as JellyStudy;
fillPage(element);
// The address follows the word and its colour, so that it is always the link to send.
element.addEventListener('jelly-change', ({ detail: { name, value } }): void => {
  if (self !== top || !['text', 'color', 'colors', 'src'].includes(name)) return;
  const parameters = addressParameters();
  if (value === '') parameters.delete(name);
  else parameters.set(name, String(value));
  history.replaceState(null, '', `?${new URLSearchParams([...parameters]).toString()}`);
});
Object.assign(window, { __melon: melonHook(element) });
