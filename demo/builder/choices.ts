import { html, type TemplateResult } from 'lit';

/** A row of buttons, one of which is pressed. */
export function choices<Choice extends string>(
  label: string,
  options: readonly Choice[],
  chosen: Choice,
  choose: (choice: Choice) => void,
): TemplateResult {
  const button = (option: Choice): TemplateResult =>
    html`<button
      type="button"
      aria-pressed=${option === chosen ? 'true' : 'false'}
      @click=${(): void => choose(option)}
    >
      ${option}
    </button>`;
  return html`<div class="choices" role="group" aria-label=${label}>${options.map(button)}</div>`;
}
