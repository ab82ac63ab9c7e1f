import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Slider {
  readonly name: string;
  readonly label: string;
  /** The words for its two ends. */
  readonly low: string;
  readonly high: string;
  /** From 0 to 1. */
  readonly value: number;
  readonly change: (value: number) => void;
}

export function slider({ name, label, low, high, value, change }: Slider): TemplateResult {
  // The fill is a <progress>, because a strict security policy forbids the inline style that a gradient would need.
  return html`<div class="slider">
    <label class="label" for=${name}>${label}</label>
    <span class="value" aria-hidden="true">${Math.round(value * 100)}</span>
    <div class="track">
      <progress value=${value} aria-hidden="true"></progress>
      <input
        id=${name}
        type="range"
        min="0"
        max="1"
        step="0.01"
        aria-valuetext="${Math.round(value * 100)}%"
        .value=${live(String(value))}
        @input=${({ target }: Event): void => change((target as HTMLInputElement).valueAsNumber)}
      />
    </div>
    <span class="end" aria-hidden="true">${low}</span><span class="end" aria-hidden="true">${high}</span>
  </div>`;
}

export function checkbox(label: string, checked: boolean, change: (checked: boolean) => void): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(checked)} @change=${({ target }: Event): void => change((target as HTMLInputElement).checked)} />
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

/** A row of buttons, of which one is pressed. */
export function picker<Value>(className: string, label: string, options: readonly Option<Value>[], current: Value, change: (value: Value) => void): TemplateResult {
  return html`<div class=${className} role="group" aria-label=${label}>
    ${options.map(
      (option) => html`<button type="button" aria-pressed=${option.value === current ? 'true' : 'false'} @click=${(): void => change(option.value)}>
        ${option.picture}<span>${option.label}</span>
      </button>`,
    )}
  </div>`;
}
