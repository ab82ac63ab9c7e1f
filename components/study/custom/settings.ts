import { VARIANTS } from '../../../src/toys/study/catalogue.ts';
import { ADDRESS, choice, Setting } from '../../base/settings.ts';

const NAMED = choice(VARIANTS);

/** Null is no choice, which leaves it to `text` and `src`. */
export const VARIANT = new Setting<string | null>(null, NAMED.accepts, (value) =>
  ADDRESS.parse(value) === '' ? null : NAMED.parse(value),
);

/** No word starts with a closing quote, so that is an editor's work. Any other quote is the author's own. */
export const WORDS = new Setting('', 'text', (value): string | undefined => {
  const text = String(value);
  return /^[”″]/.test(text) ? /^.(.*)[”″]$/s.exec(text)?.[1] : text;
});

/** The attribute that gives exactly what a reader typed. */
export const asWords = (typed: string): string => (/^[”″]/.test(typed) ? `”${typed}”` : typed);

export const COLOUR = new Setting('', 'a CSS colour', (value): string | undefined => {
  const text = (ADDRESS.parse(value) ?? '').replace(/;$/, '');
  return text === ''
    ? ''
    : [text, `#${text}`, text.replaceAll(/[\s_-]/g, '')].find((each) => CSS.supports('color', each));
});
