import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { toSrgb } from '../../components/base/canvas-2d.ts';
import { inputOf } from '../../components/ui/controls.ts';
import { toHex } from '../../src/math/colour.ts';
import { TOYS } from '../toys.ts';
import { type Design, valueOf, withValue } from './design.ts';
import { type Field, fieldsOf, SCRIPT } from './fields.ts';
import { normalise, validationError } from './validation.ts';

export type Edit = (design: Design) => void;

const GROUPS = ['Settings', 'Words', 'Colours', 'Size'] as const;

type SetValue = (value: string) => void;

function checkbox({ name, label }: Field, typed: string, set: SetValue): TemplateResult {
  const input = html`<input
    type="checkbox"
    name=${name}
    .checked=${live(typed === 'on')}
    @change=${(event: Event): void => set(inputOf(event).checked ? 'on' : '')}
  />`;
  return html`<label class="tick">${input}${label}</label>`;
}

function select({ name, label, options = [], fallback }: Field, value: string, set: SetValue): TemplateResult {
  const chosen = value || fallback;
  const input = html`<select name=${name} @change=${(event: Event): void => set(inputOf(event).value)}>
    ${options.map((option) => html`<option .selected=${live(option === chosen)}>${option}</option>`)}
  </select>`;
  return html`<label class="field">${label}${input}</label>`;
}

function colourPicker({ label }: Field, value: string, set: SetValue): TemplateResult {
  return html`<input
    type="color"
    aria-label="Pick: ${label}"
    .value=${live(toHex(toSrgb(['#e2dfda', value])))}
    @input=${(event: Event): void => set(inputOf(event).value)}
  />`;
}

function textField(field: Field, typed: string, value: string, set: SetValue): TemplateResult {
  const { name, label, kind, fallback } = field;
  const error = validationError(field, normalise(field, typed));
  const input = html`<input
    id=${name}
    name=${name}
    dir="auto"
    autocomplete="off"
    spellcheck="false"
    inputmode=${kind === 'number' ? 'decimal' : 'text'}
    placeholder=${fallback || (kind === 'number' ? 'auto' : '')}
    aria-invalid=${error ? 'true' : 'false'}
    aria-describedby="${name}-fault"
    .value=${live(typed)}
    @input=${(event: Event): void => set(inputOf(event).value)}
  />`;
  return html`<div class="field ${kind === 'text' || kind === 'address' ? 'long' : ''}">
    <label for=${name}>${label}</label>
    ${kind === 'colour' ? html`<div class="pair">${input}${colourPicker(field, value, set)}</div>` : input}
    <small id="${name}-fault">${error ?? nothing}</small>
  </div>`;
}

function fieldFor(design: Design, field: Field, edit: Edit): TemplateResult {
  const typed = design.typed[field.name] ?? '';
  const set: SetValue = (value) => edit(withValue(design, field.name, value));
  if (field.kind === 'flag') return checkbox(field, typed, set);
  if (field.kind === 'choice') return select(field, valueOf(design, field), set);
  return textField(field, typed, valueOf(design, field), set);
}

export function form(design: Design, edit: Edit): TemplateResult {
  const choose = (event: Event): void =>
    edit({ ...design, toy: TOYS.find(({ id }) => id === inputOf(event).value) ?? design.toy });
  return html`<div class="form">
    <fieldset>
      <legend>Toy</legend>
      <div class="field long">
        <select name="toy" aria-label="Toy" @change=${choose}>
          ${TOYS.map((toy) => html`<option value=${toy.id} .selected=${live(toy === design.toy)}>${toy.name}</option>`)}
        </select>
      </div>
    </fieldset>
    ${GROUPS.map(
      (group) =>
        html`<fieldset>
          <legend>${group}</legend>
          ${fieldsOf(design.toy)
            .filter((field) => field.group === group)
            .map((field) => fieldFor(design, field, edit))}
        </fieldset>`,
    )}
    <fieldset>
      <legend>Hosting</legend>
      ${fieldFor(design, SCRIPT, edit)}
    </fieldset>
  </div>`;
}
