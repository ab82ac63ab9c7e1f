// The builder's last column: the snippet with its steps, the download and the link.
import { html, nothing, type TemplateResult } from 'lit';
import { choices } from './choices.ts';
import { type Design, withValue } from './design.ts';
import { FORMAT, SCRIPT } from './fields.ts';
import { type Edit, fieldFor } from './inputs.ts';
import { toFragment } from './link.ts';
import { type Format, formatOf, FORMATS } from './snippets.ts';
import { steps } from './steps.ts';

export interface ResultView {
  readonly design: Design;
  readonly warnings: readonly string[];
  /** Why the last download failed. */
  readonly failure: string;
  readonly edit: Edit;
  readonly download: () => void;
}

export function result({ design, warnings, failure, edit, download }: ResultView): TemplateResult {
  const format = formatOf(design);
  const snippet = html`<div class="code">
    <pre><code>${FORMATS[format](design)}</code></pre>
    <button type="button" class="copy" aria-live="polite">Copy</button>
  </div>`;
  return html`<section class="result" aria-labelledby="result-title" tabindex="-1">
    <h2 id="result-title">Put it on your page</h2>
    ${choices('Format', Object.keys(FORMATS) as Format[], format, (choice) => edit(withValue(design, FORMAT.name, choice)))}
    <div class="warnings" role="status">${warnings.map((warning) => html`<p>${warning}</p>`)}</div>
    ${steps(design, snippet)} ${format === 'HTML' || format === 'iframe' ? fieldFor(design, SCRIPT, edit) : nothing}
    <h3>No website?</h3>
    <p>A snippet needs one. This page works from your computer, offline.</p>
    <div class="takeaways">
      <button type="button" class="button" @click=${download}>Download as one page</button>
      <span>
        <button type="button" class="copy" aria-live="polite" data-label="Copy link">Copy link</button>
        <code class="spare">${new URL(`#${toFragment(design)}`, location.href).href}</code>
      </span>
    </div>
    <div class="warnings" role="status">${failure ? html`<p>${failure}</p>` : nothing}</div>
  </section>`;
}
