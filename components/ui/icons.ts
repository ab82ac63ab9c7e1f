import { html, type TemplateResult } from 'lit';

export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

const SPEAKER = 'M4 9.5h3.5L12 5.5v13l-4.5-4H4z';

export const ICONS = {
  hand: icon(
    'M8 13V6a1.5 1.5 0 0 1 3 0v5m0-5V4.5a1.5 1.5 0 0 1 3 0V11m0-5.5a1.5 1.5 0 0 1 3 0V12m0-3.5a1.5 1.5 0 0 1 3 0V14c0 4.2-2.6 7-6.3 7-2.6 0-4.1-1-5.5-3.1l-3.3-5a1.5 1.5 0 0 1 2.4-1.8L8 12',
  ),
  reset: icon('M5 12a7 7 0 1 0 2.3-5.2L4.5 9.3M4.5 5v4.3h4.3'),
  sound: icon(`${SPEAKER}M15.5 9.2a4 4 0 0 1 0 5.6M18 6.7a7.5 7.5 0 0 1 0 10.6`),
  muted: icon(`${SPEAKER}M16 9.5l5 5m0-5-5 5`),
  cross: icon('M7 7l10 10M17 7L7 17'),
  sliders: icon('M4 8h9m4 0h3M4 16h3m4 0h9M15 5.5v5M9 13.5v5'),
} as const;
