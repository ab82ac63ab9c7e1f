import { html, type TemplateResult } from 'lit';

/** Renders the heading and the caption, each in the slot that replaces it. */
export const titles = (heading: unknown, caption: unknown): Record<'heading' | 'caption', TemplateResult> => ({
  heading: html`<div class="heading"><slot class="fit" name="heading">${heading}</slot></div> `,
  caption: html`<div class="caption"><slot class="fit" name="caption">${caption}</slot></div>`,
});
