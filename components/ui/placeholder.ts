import { html, type TemplateResult } from 'lit';

/** A small moulded jelly that sways while the real one is made. CSS moves it, so it keeps moving on a busy page. */
export const PLACEHOLDER: TemplateResult = html`<div class="placeholder" aria-hidden="true">
  <svg viewBox="0 0 120 84">
    <path
      d="M5 76C5 58 12 50 17 45c0-13 5-22 12-27C32 7 44 2 60 2s28 5 31 16c7 5 12 14 12 27 5 5 12 13 12 31 0 5-8 7-18 5-7 3-17 3-23 1-8 2-20 2-28 0-6 2-16 2-23-1-10 2-18 0-18-5z"
    />
    <path class="folds" d="M17 45c9 7 26 10 43 10s34-3 43-10M29 18c6 6 18 9 31 9s25-3 31-9" />
    <path class="shine" d="M41 13c3-3 7-4 11-5M26 42c0-5 2-10 5-14M14 70c1-5 2-9 5-13" />
  </svg>
</div>`;
