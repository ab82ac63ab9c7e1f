// The control for each kind of field.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Language, LANGUAGES } from '../../components/locales/languages.ts';
import { inputOf } from '../../components/ui/controls.ts';
import { UI_PARTS } from '../../components/ui/parts.ts';
import { type Design, faultOf, isTransparent, valueNamed, valueOf, withValue } from './design.ts';
import { type Field, isShare } from './fields.ts';
import { colourPicker, colourPickers, filePicker, orbitSliders } from './pickers.ts';
import { listField, type SetValue, tickBox } from './tick-boxes.ts';
import { noteOn } from './warnings.ts';

export type Edit = (design: Design) => void;

/** Near enough to the toys' own colours for a picker to start from. */
const UNSET_COLOURS: Readonly<Record<string, string>> = { ink: '#211d1a', accent: '#a81426', color: '#e8153a' };

const optionLabel = ({ name }: Field, option: string): string =>
  name === 'lang' ? LANGUAGES[option as Language] : option[0].toUpperCase() + option.slice(1).replaceAll('-', ' ');

function select(design: Design, field: Field, set: SetValue): TemplateResult {
  const { name, label, options = [], fallback } = field;
  const chosen = valueOf(design, field) || fallback;
  return html`<div class="field">
    <label for=${name}>${label}</label>
    <select id=${name} name=${name} @change=${(event: Event): void => set(inputOf(event).value)}>
      ${options.map(
        (option) =>
          html`<option value=${option} .selected=${live(option === chosen)}>${optionLabel(field, option)}</option>`,
      )}
    </select>
    <small class="note">${noteOn(design, field)}</small>
  </div>`;
}

function slider({ name, label, fallback }: Field, value: string, set: SetValue): TemplateResult {
  const share = value || (fallback as string);
  const percentage = `${Math.round(Number(share) * 100)}%`;
  return html`<div class="field share">
    <label for=${name}>${label}</label><span aria-hidden="true">${percentage}</span>
    <input
      id=${name}
      name=${name}
      type="range"
      min="0"
      max="1"
      step="0.01"
      aria-valuetext=${percentage}
      .value=${live(share)}
      @input=${(event: Event): void => set(inputOf(event).value)}
    />
  </div>`;
}

function textField(design: Design, field: Field, set: SetValue): TemplateResult {
  const { name, label, kind, fallback } = field;
  const [value, error] = [valueOf(design, field), faultOf(design, field)];
  const input = html`<input
    id=${name}
    name=${name}
    dir="auto"
    autocomplete="off"
    autocapitalize=${kind === 'text' ? 'sentences' : 'off'}
    spellcheck="false"
    inputmode=${kind === 'number' ? 'decimal' : kind === 'address' ? 'url' : 'text'}
    placeholder=${fallback || (name === 'age' ? 'none' : kind === 'number' || kind === 'orbit' ? 'auto' : '')}
    aria-invalid=${error ? 'true' : 'false'}
    aria-describedby="${name}-fault"
    .value=${live(design.typed[name] ?? '')}
    @input=${(event: Event): void => set(inputOf(event).value)}
  />`;
  return html`<div class="field ${kind === 'number' || kind === 'colour' ? '' : 'long'}">
    <label for=${name}>${label}</label>
    ${kind === 'colour' ? html`<div class="pair">${input}${colourPicker(label, value, set, UNSET_COLOURS[name])}</div>` : input}
    <small id="${name}-fault" class=${error ? '' : 'note'}>${error ?? noteOn(design, field)}</small>
    ${kind === 'colours' ? colourPickers(value, set) : kind === 'orbit' ? orbitSliders(value, set) : nothing}
    ${name === 'src' ? filePicker() : nothing}
  </div>`;
}

/** The list of parts starts as what the toy shows now, so that switching it on takes nothing away. */
function partsShownBy(controls: string): string {
  if (controls === 'none') return '';
  return controls === 'minimal' ? 'tools reset sound' : UI_PARTS.filter((part) => part !== 'share').join(' ');
}

function controlFor(design: Design, field: Field, set: SetValue): TemplateResult {
  const value = valueOf(design, field);
  if (field.kind === 'flag') return tickBox(field.name, field.label, value === 'on', (isOn) => set(isOn ? 'on' : ''));
  if (field.kind === 'list') return listField(field, value, set, partsShownBy(valueNamed(design, 'controls')));
  if (field.kind === 'choice') return select(design, field, set);
  if (isShare(field)) return slider(field, value, set);
  if (field.name !== 'backdrop') return textField(design, field, set);
  return html`${textField(design, field, set)}
  ${tickBox('transparent', 'Transparent', isTransparent(design), (isOn) => set(isOn ? 'transparent' : ''))}`;
}

export const fieldFor = (design: Design, field: Field, edit: Edit): TemplateResult =>
  controlFor(design, field, (value) => edit(withValue(design, field.name, value)));
