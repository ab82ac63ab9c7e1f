import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { toSrgb } from '../../components/base/canvas-2d.ts';
import { inputOf } from '../../components/ui/controls.ts';
import { toHex } from '../../src/math/colour.ts';
import { TOYS } from '../toys.ts';
import { type Design, valueOf, withValue } from './design.ts';
import { faultIn, type Field, fieldsOf, SCRIPT, tidied } from './fields.ts';

export type Edit = (design: Design) => void;

const GROUPS = ['Settings', 'Words', 'Colours', 'Size'] as const;

function fieldFor(design: Design, field: Field, edit: Edit): TemplateResult {
  const { name, label, kind, options, fallback = '' } = field,
    typed = design.typed[name] ?? '';
  const set = (value: string): void => edit(withValue(design, name, value));
  const onInput = (event: Event): void => set(inputOf(event).value);
  if (kind === 'flag') {
    return html`<label class="tick"
      ><input
        type="checkbox"
        name=${name}
        .checked=${live(typed === 'on')}
        @change=${(event: Event): void => set(inputOf(event).checked ? 'on' : '')}
      />${label}</label
    >`;
  }
  if (options) {
    const chosen = valueOf(design, field) || fallback;
    return html`<label class="field"
      >${label}<select name=${name} @change=${onInput}>
        ${options.map((option) => html`<option .selected=${live(option === chosen)}>${option}</option>`)}
      </select></label
    >`;
  }
  const fault = faultIn(field, tidied(field, typed));
  const input = html`<input
    id=${name}
    name=${name}
    dir="auto"
    autocomplete="off"
    spellcheck="false"
    inputmode=${kind === 'number' ? 'decimal' : 'text'}
    placeholder=${fallback || (kind === 'number' ? 'auto' : '')}
    aria-invalid=${fault ? 'true' : 'false'}
    aria-describedby="${name}-fault"
    .value=${live(typed)}
    @input=${onInput}
  />`;
  return html`<div class="field ${kind === 'text' || kind === 'address' ? 'long' : ''}">
    <label for=${name}>${label}</label>
    ${kind === 'colour' ? html`<div class="pair">${input}<input type="color" aria-label="Pick: ${label}" .value=${live(toHex(toSrgb(['#e2dfda', valueOf(design, field)])))} @input=${onInput} /></div>` : input}
    <small id="${name}-fault">${fault ?? nothing}</small>
  </div>`;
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
