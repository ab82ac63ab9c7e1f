// A tick box, and the lists that are made of them.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { inputOf } from '../../components/ui/controls.ts';
import { EMPTY_LIST, type Field } from './fields.ts';

export type SetValue = (value: string) => void;

const OPTION_LABELS: Readonly<Record<string, string>> = { share: 'share a clip' };

export function tickBox(name: string, label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  const input = html`<input
    type="checkbox"
    name=${name}
    .checked=${live(isOn)}
    @change=${(event: Event): void => set(inputOf(event).checked)}
  />`;
  return html`<label class="tick">${input}${label}</label>`;
}

/** `first` is what a list that is optional holds when it is switched on. */
export function listField(field: Field, value: string, set: SetValue, first: string): TemplateResult {
  const { name, label, options = [], canBeEmpty } = field;
  const ticked = options.filter((option) => value === '' || value.split(' ').includes(option));
  const toggle = (option: string, isOn: boolean): void => {
    const next = options.filter((each) => (each === option ? isOn : ticked.includes(each))).join(' ');
    // A list that cannot be empty keeps its last tick.
    set(next || (canBeEmpty ? EMPTY_LIST : value));
  };
  const boxes = html`<div class="ticks" role="group" aria-label=${label}>
    ${options.map((option) =>
      tickBox(`${name}-${option}`, OPTION_LABELS[option] ?? option, ticked.includes(option), (isOn) =>
        toggle(option, isOn),
      ),
    )}
  </div>`;
  if (!canBeEmpty) return html`<div class="field long">${label}${boxes}</div>`;
  return html`<div class="field long">
    ${tickBox(name, `Choose the ${label.toLowerCase()}`, value !== '', (isOn) => set(isOn ? first || EMPTY_LIST : ''))}
    ${value === '' ? nothing : boxes}
  </div>`;
}
