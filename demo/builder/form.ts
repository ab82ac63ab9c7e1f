import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { inputOf } from '../../components/ui/controls.ts';
import { TOYS } from '../toys.ts';
import { type Design, isTransparent, valueOf, withValue } from './design.ts';
import { type Field, fieldsOf, SCRIPT } from './fields.ts';
import { colourPicker, colourPickers, filePicker, orbitSliders } from './pickers.ts';
import { listField, type SetValue, tickBox } from './tick-boxes.ts';
import { normalise, validationError } from './validation.ts';

export type Edit = (design: Design) => void;

const GROUPS = ['Settings', 'Words', 'Colours', 'Size'] as const;

function select({ name, label, options = [], fallback }: Field, value: string, set: SetValue): TemplateResult {
  const chosen = value || fallback;
  const input = html`<select name=${name} @change=${(event: Event): void => set(inputOf(event).value)}>
    ${options.map((option) => html`<option .selected=${live(option === chosen)}>${option}</option>`)}
  </select>`;
  return html`<label class="field">${label}${input}</label>`;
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
    placeholder=${fallback || (kind === 'number' || kind === 'orbit' ? 'auto' : '')}
    aria-invalid=${error ? 'true' : 'false'}
    aria-describedby="${name}-fault"
    .value=${live(typed)}
    @input=${(event: Event): void => set(inputOf(event).value)}
  />`;
  return html`<div class="field ${kind === 'number' || kind === 'colour' ? '' : 'long'}">
    <label for=${name}>${label}</label>
    ${kind === 'colour' ? html`<div class="pair">${input}${colourPicker(label, value, set)}</div>` : input}
    ${kind === 'colours' ? colourPickers(value, set) : kind === 'orbit' ? orbitSliders(value, set) : nothing}
    ${name === 'src' ? filePicker() : nothing}
    <small id="${name}-fault">${error ?? nothing}</small>
  </div>`;
}

function fieldFor(design: Design, field: Field, edit: Edit): TemplateResult {
  const typed = design.typed[field.name] ?? '';
  const set: SetValue = (value) => edit(withValue(design, field.name, value));
  const value = valueOf(design, field);
  if (field.kind === 'flag') return tickBox(field.name, field.label, typed === 'on', (isOn) => set(isOn ? 'on' : ''));
  if (field.kind === 'list') return listField(field, value, set);
  if (field.kind === 'choice') return select(field, value, set);
  if (field.name !== 'backdrop') return textField(field, typed, value, set);
  return html`${textField(field, typed, value, set)}
  ${tickBox('transparent', 'Transparent', isTransparent(design), (isOn) => set(isOn ? 'transparent' : ''))}`;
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
