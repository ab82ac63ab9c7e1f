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

/** Renders the card that says why nothing is drawn. `detail` is the browser's own text, such as a compile error. */
export function fallbackCard(
  t: Translate<CommonMessages>,
  renderer: JellyRenderer,
  explanation: string,
  detail: string,
): TemplateResult {
  return html`<div class="fallback" part="fallback" role="note" tabindex="0">
    <slot name="fallback">
      <p class="label">${t('fallbackKicker')}</p>
      <p class="fallback-title">${t('fallbackTitle', { renderer: renderer === 'webgpu' ? 'WebGPU' : 'WebGL2' })}</p>
      <p class="fallback-reason">${explanation}</p>
      ${detail ? html`<p class="fallback-detail">${detail}</p>` : nothing}
    </slot>
  </div>`;
}
