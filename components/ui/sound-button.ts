import { html, type TemplateResult } from 'lit';
import { ICONS } from './icons.ts';

/** Renders the round Sound button. It shows whether sound can be heard, and a click asks for the opposite. */
export const soundButton = (label: string, isOn: boolean, setMuted: (muted: boolean) => void): TemplateResult =>
  html`<button
    type="button"
    class="round sound"
    aria-label=${label}
    title=${label}
    aria-pressed=${isOn ? 'true' : 'false'}
    @click=${(): void => setMuted(isOn)}
  >
    ${isOn ? ICONS.sound : ICONS.muted}
  </button>`;
