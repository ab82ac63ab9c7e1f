import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CUSTOM, type Toy, TOYS } from '../toys.ts';
import { type Design, withValue } from './design.ts';
import { type Field, fieldNamed, fieldsOf } from './fields.ts';
import { type Edit, fieldFor } from './inputs.ts';

/** The fields under each legend, in order. A setting that is named nowhere goes under Behaviour. */
const GROUPS: Readonly<Record<string, readonly string[]>> = {
  Toy: ['src', 'age', 'candles', 'wish', 'lit', 'lights-off', 'variety', 'fruit', 'palette', 'pose', 'lang'],
  Words: ['heading', 'caption', 'alt', 'font-weight'],
  Colours: ['backdrop', 'ink', 'accent', 'color', 'colors'],
  'Controls and size': ['controls', 'tool', 'tools', 'ui', 'max-width', 'height'],
  Behaviour: ['firmness', 'damping', 'wobble', 'idle', 'hover', 'restore'],
  View: ['camera-orbit', 'disable-orbit', 'disable-zoom'],
};
const GROUPED = new Set(['text', ...Object.values(GROUPS).flat()]);

function fieldsUnder(legend: string, toy: Toy): Field[] {
  const others = legend === 'Behaviour' ? fieldsOf(toy).filter(({ name }) => !GROUPED.has(name)) : [];
  return [...GROUPS[legend].flatMap((name) => fieldNamed(toy, name) ?? []), ...others];
}

function toyPicker(design: Design, edit: Edit): TemplateResult {
  const picture = (toy: Toy): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name="toy"
        value=${toy.id}
        .checked=${live(toy === design.toy)}
        @change=${(): void => edit({ ...design, toy })}
      />
      <img src="posters/${toy.id}.webp" alt="" />${toy.name}
    </label>`;
  return html`<div class="toys">${TOYS.map(picture)}</div>`;
}

/** Every study offers the word, and typing one changes the toy. The field stays in its place, so it keeps the focus. */
function wordField(design: Design, edit: Edit): TemplateResult | typeof nothing {
  const own = fieldNamed(design.toy, 'text');
  if (own) return fieldFor(design, own, edit);
  if (design.toy.tag !== CUSTOM.tag) return nothing;
  const field = { ...(fieldNamed(CUSTOM, 'text') as Field), label: 'Or type a word to cast', fallback: '' };
  return fieldFor(withValue(withValue(design, 'text', ''), 'src', ''), field, (next) => edit({ ...next, toy: CUSTOM }));
}

export function form(design: Design, edit: Edit): TemplateResult {
  const group = (legend: string): TemplateResult =>
    html`<fieldset>
      <legend>${legend}</legend>
      ${legend === 'Toy' ? html`${toyPicker(design, edit)}${wordField(design, edit)}` : nothing}
      ${fieldsUnder(legend, design.toy).map((field) => fieldFor(design, field, edit))}
    </fieldset>`;
  return html`<div class="form">${Object.keys(GROUPS).map(group)}</div>`;
}
