import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { FormatNumber } from '../base/messages.ts';

export const inputOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

/** Renders a setting from 0 to 1. The messages for its label and its ends are `name`, `nameLow` and `nameHigh`. */
export function slider<Name extends string>(
  { t, number }: { t: (key: Name | `${Name}${'Low' | 'High'}`) => string; number: FormatNumber },
  name: Name,
  value: number,
  change: (name: Name, value: number) => void,
): TemplateResult {
  const id: string = name;
  // The fill is a <progress>, because a strict security policy forbids the inline style that a gradient would need.
  return html`<div class="slider">
    <label class="label" for=${id}>${t(name)}</label>
    <span class="value" aria-hidden="true">${number(value * 100, 0)}</span>
    <div class="track">
      <progress value=${value} aria-hidden="true"></progress>
      <input
        id=${id}
        type="range"
        min="0"
        max="1"
        step="0.01"
        aria-valuetext=${number(value, 'percent')}
        .value=${live(String(value))}
        @input=${(event: Event): void => change(name, inputOf(event).valueAsNumber)}
      />
    </div>
    <span class="end" aria-hidden="true">${t(`${name}Low`)}</span>
    <span class="end" aria-hidden="true">${t(`${name}High`)}</span>
  </div>`;
}

export function checkbox(label: string, checked: boolean, change: (checked: boolean) => void): TemplateResult {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(checked)}
      @change=${(event: Event): void => change(inputOf(event).checked)}
    />
    ${label}
  </label>`;
}

export function button(label: string, press: () => void, className: string = ''): TemplateResult {
  return html`<button type="button" class=${className} @click=${press}>${label}</button>`;
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly picture: TemplateResult;
}

/** Renders a row of buttons, of which one is pressed. */
export function picker<Value extends string>(
  className: string,
  label: string,
  options: readonly Option<Value>[],
  current: Value | null,
  change: (value: Value) => void,
): TemplateResult {
  return html`<div class=${className} role="group" aria-label=${label}>
    ${options.map(
      (option) =>
        html`<button
          type="button"
          value=${option.value as string}
          aria-pressed=${option.value === current ? 'true' : 'false'}
          @click=${(): void => change(option.value)}
        >
          ${option.picture}<span>${option.label}</span>
        </button>`,
    )}
  </div>`;
}
