import { MAX_AGE } from '../../src/toys/cake/constants.ts';
import {
  browserLanguage,
  type Field,
  FIELDS,
  type Fields,
  isTextField,
  lengthOf,
  MAX_LENGTHS,
  tidy,
  toCard,
} from '../card/card.ts';
import type { Reading } from '../card/link.ts';

const NAMES: Readonly<Record<Field, string>> = {
  lang: 'the language',
  to: 'their name',
  age: 'their age',
  palette: 'the jelly',
  from: 'your name',
  message: 'your message',
};

/** Says why a field was refused. */
function problemWith(name: Field, written: string): string {
  if (!isTextField(name)) return `Give an age from 1 to ${MAX_AGE}, or none for five plain candles.`;
  const excess = lengthOf(tidy(name, written)) - MAX_LENGTHS[name];
  return `That is ${excess} over the limit of ${MAX_LENGTHS[name]} characters.`;
}

/** The maker's fields, and the lines under them. */
export class CardForm {
  constructor(private readonly form: HTMLFormElement) {
    form.addEventListener('submit', (event) => event.preventDefault());
  }

  /** The fields as they were typed. */
  get fields(): Fields {
    return Object.fromEntries(FIELDS.map((name) => [name, this.control(name).value]));
  }

  fill({ fields, damaged }: Reading): void {
    const { card, refused } = toCard(fields);
    const values = { ...fields, palette: card.palette, lang: card.lang ?? browserLanguage() };
    for (const name of FIELDS) this.control(name).value = values[name] ?? '';
    // Typed fields keep their own text and say what is wrong with it. A choice has nowhere to do that.
    const lost = FIELDS.filter((name) => damaged.includes(name) || (name === 'palette' && refused.includes(name)));
    const list = new Intl.ListFormat('en').format(lost.map((name) => NAMES[name]));
    this.part('.damage').textContent = list && `This address was damaged. Missing or incomplete: ${list}.`;
  }

  /** Marks the fields that the card cannot take, and counts the message's characters. */
  showProblems(): void {
    const { fields } = this;
    const { card, refused } = toCard(fields);
    for (const name of ['to', 'age', 'message', 'from'] as const) {
      const isRefused = refused.includes(name);
      const count = name === 'message' ? `${lengthOf(card.message)} of ${MAX_LENGTHS.message} characters` : '';
      this.control(name).setAttribute('aria-invalid', String(isRefused));
      this.part(`#${name}-note`).textContent = isRefused ? problemWith(name, fields[name] ?? '') : count;
    }
  }

  /** Takes the user to the first field that the card cannot take, and says what is wrong. Null if all are good. */
  refuse(): string | null {
    const [name] = toCard(this.fields).refused as (Field | undefined)[];
    if (!name) return null;
    this.control(name).focus();
    return `Check ${NAMES[name]} first. ${problemWith(name, this.control(name).value)}`;
  }

  private control(name: Field): HTMLInputElement {
    return this.form.elements.namedItem(name) as HTMLInputElement;
  }

  private part(selector: string): Element {
    return this.form.querySelector(selector) as Element;
  }
}
