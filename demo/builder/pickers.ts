// The controls that stand beside a text field, and write to it.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { toSrgb } from '../../components/base/canvas-2d.ts';
import { ACCEPTED_FILES } from '../../components/custom/source-file.ts';
import { coloursIn } from '../../components/settings/lists.ts';
import { inputOf } from '../../components/ui/controls.ts';
import { toHex } from '../../src/math/colour.ts';
import type { SetValue } from './tick-boxes.ts';

/** The colours that the button adds, in turn. */
const NEXT_COLOURS = ['#ff2266', '#ff9900', '#ffdd00', '#33cc66', '#22aaff', '#aa55ff'];
/** The terms of `camera-orbit`. A term that is `auto` has its slider at `rest`. */
const ORBIT_TERMS = [
  { label: 'Turn', unit: 'deg', least: -180, most: 180, rest: 0 },
  { label: 'Tilt', unit: 'deg', least: 0, most: 90, rest: 55 },
  { label: 'Distance', unit: '%', least: 50, most: 200, rest: 100 },
];

/** `unset` is the colour to show while there is no value. */
export function colourPicker(label: string, value: string, set: SetValue, unset: string = '#e2dfda'): TemplateResult {
  return html`<input
    type="color"
    aria-label="Pick: ${label}"
    .value=${live(toHex(toSrgb([unset, value])))}
    @input=${(event: Event): void => set(inputOf(event).value)}
  />`;
}

export function colourPickers(value: string, set: SetValue): TemplateResult {
  const colours = coloursIn(value);
  const add = (): void => set([...colours, NEXT_COLOURS[colours.length % NEXT_COLOURS.length]].join(', '));
  const remove = (): void => set(colours.slice(0, -1).join(', '));
  return html`<div class="swatches">
    ${colours.map((colour, index) =>
      colourPicker(`colour ${index + 1}`, colour, (picked) => set(colours.with(index, picked).join(', '))),
    )}
    <button type="button" aria-label="Add a colour" @click=${add}>+</button>
    ${colours.length > 0 ? html`<button type="button" aria-label="Remove a colour" @click=${remove}>−</button>` : nothing}
  </div>`;
}

/** The builder takes the files from its `input` event. */
export const filePicker = (): TemplateResult =>
  html`<label class="upload"
    >Or choose a logo or a 3D model…<input type="file" name="upload" multiple accept=${ACCEPTED_FILES}
  /></label>`;

export function orbitSliders(value: string, set: SetValue): TemplateResult {
  const terms = (value || 'auto auto auto').split(' ');
  return html`<div class="sliders">
    ${ORBIT_TERMS.map(({ label, unit, least, most, rest }, index): TemplateResult => {
      const input = html`<input
        type="range"
        min=${least}
        max=${most}
        .value=${live(String(terms[index] === 'auto' ? rest : Number.parseFloat(terms[index])))}
        @input=${(event: Event): void => set(terms.with(index, inputOf(event).value + unit).join(' '))}
      />`;
      return html`<label>${label}${input}</label>`;
    })}
  </div>`;
}
