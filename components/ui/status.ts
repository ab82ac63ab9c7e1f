import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { JellyRenderer, JellyStatus } from '../base/events.ts';
import type { CommonMessages, Translate } from '../base/messages.ts';

const LABELS: Readonly<Record<JellyStatus, keyof CommonMessages>> = {
  idle: 'statusLoading',
  loading: 'statusLoading',
  live: 'statusLive',
  paused: 'statusPaused',
  unavailable: 'statusUnavailable',
};

/** Renders the status. New words get a new node, since one that changed its width would count as a layout shift. */
export function statusPill(t: Translate<CommonMessages>, status: JellyStatus, renderer: JellyRenderer): unknown {
  const words = t(LABELS[status], { renderer: renderer.toUpperCase() });
  return keyed(words, html`<p class="status label" part="status" data-status=${status}>${words}</p>`);
}

export interface Card {
  readonly kicker: string;
  readonly title: string;
  readonly explanation: string;
  /** The browser's own text, such as a compile error. */
  readonly detail: string;
  /** A button that may get the toy going. It stays when the author replaces the words. */
  readonly action: TemplateResult | null;
}

/** Renders the card that says why nothing is drawn. */
export function fallbackCard({ kicker, title, explanation, detail, action }: Card): TemplateResult {
  return html`<div class="fallback" part="fallback" role="note" tabindex="0">
    <slot name="fallback">
      <p class="label">${kicker}</p>
      <p class="fallback-title">${title}</p>
      <p class="fallback-reason">${explanation}</p>
      ${detail ? html`<p class="fallback-detail">${detail}</p>` : nothing}
    </slot>
    ${action}
  </div>`;
}
