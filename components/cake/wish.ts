import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';

/** Whether the author has given a message for when the candles are out. */
export const hasWish = (host: ReactiveElement): boolean => host.querySelector(':scope > [slot="wish"]') !== null;

/** Renders the `wish` slot. It is inside a live region, so that a screen reader speaks it when it appears. */
export const wishMessage = (isShown: boolean, changed: () => void): TemplateResult =>
  html`<div class="wish-place ${classMap({ shown: isShown })}" aria-live="polite">
    <div class="wish ${classMap({ shown: isShown })}" part="wish" dir="auto" tabindex="0">
      <slot name="wish" @slotchange=${changed}></slot>
    </div>
  </div>`;
