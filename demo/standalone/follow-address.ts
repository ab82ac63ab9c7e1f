// Keeps a custom jelly's word and colour in the page's address, so that the address is always the link to send.
import { addressParameters } from './shell.ts';

/** Safari throws once a page has replaced its address 100 times in 30 seconds. */
const WRITE_MILLISECONDS = 350;
const SHAPE = ['text', 'src'];
const COLOUR = ['color', 'colors'];

export function followInAddress(element: HTMLElement): void {
  /** The values that are on the stage, and not yet in the address. */
  const unwritten = new Map<string, string>();
  let isResting = false;
  let isShapeEdited = false;

  const write = (): void => {
    if (isResting || unwritten.size === 0) return;
    const parameters = addressParameters();
    for (const [name, value] of unwritten) {
      if (value === '') parameters.delete(name);
      else parameters.set(name, value);
    }
    unwritten.clear();
    history.replaceState(null, '', `?${new URLSearchParams([...parameters]).toString()}`);
    isResting = true;
    setTimeout((): void => {
      isResting = false;
      write();
    }, WRITE_MILLISECONDS);
  };
  const record = (names: readonly string[]): void => {
    for (const name of names) unwritten.set(name, element.getAttribute(name) ?? '');
    write();
  };

  element.addEventListener('jelly-change', ({ detail: { name } }): void => {
    if (COLOUR.includes(name)) record([name]);
    isShapeEdited ||= SHAPE.includes(name);
  });
  // A word may yet be refused, so it is recorded only once it is drawn.
  element.addEventListener('jelly-ready', (): void => {
    if (isShapeEdited) record(SHAPE);
    isShapeEdited = false;
  });
}
