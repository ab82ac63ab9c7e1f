// What to do with a snippet, in each format.
import { html, nothing, type TemplateResult } from 'lit';
import { nameIn, PLUG_IN, SAMPLE_LOGO } from '../files.ts';
import { folderOf, pageOf, scriptFileOf, scriptOf, srcOf } from './addresses.ts';
import type { Design } from './design.ts';
import { type Format, formatOf, scriptsOf } from './snippets.ts';
import { needsAddOn, uploadIn, usesSample } from './source.ts';

/** A file of this site, and its address on the visitor's. */
type Hosted = readonly [file: string, address: string];

const link = ([file, address]: Hosted): TemplateResult =>
  html`<a class="file" href=${file} download=${nameIn(address)}>${nameIn(address) || file}</a>`;

function hostingSteps(files: readonly Hosted[]): TemplateResult {
  return html`<li>Download ${files.length > 1 ? 'these' : 'this'}: <span class="files">${files.map(link)}</span></li>
    <li>
      Put ${files.length > 1 ? 'them' : 'it'} on your site, at:
      ${files.map(([, address]) => html`<code class="address">${address}</code>`)}
    </li>`;
}

function scriptSteps(design: Design): TemplateResult {
  const [, ...addOns] = scriptsOf(design);
  return hostingSteps([
    [scriptFileOf(design), scriptOf(design)],
    ...addOns.map((file): Hosted => [file, folderOf(design) + file]),
  ]);
}

const packageStep = (more: string): TemplateResult =>
  html`<li>Install the package${more}, as <a href="frameworks.html">Bundlers and frameworks</a> says.</li>`;

const FIRST_STEPS: Readonly<Record<Format, (design: Design) => TemplateResult>> = {
  HTML: scriptSteps,
  iframe: (design) => hostingSteps([[`standalone/${design.toy.page}.html`, pageOf(design)]]),
  WordPress: () =>
    html`<li>Download the plug-in: <span class="files">${link([PLUG_IN, PLUG_IN])}</span></li>
      <li>Upload it under Plugins → Add New, and activate it.</li>`,
  React: () => packageStep(''),
  Vue: () => packageStep(' and add one line to Vue’s configuration'),
};

const PLACES: Readonly<Record<Format, string>> = {
  HTML: 'into your page, as HTML',
  iframe: 'into your page, as HTML',
  WordPress: 'into a post',
  React: 'into a component’s file',
  Vue: 'into a component’s file',
};

function sourceStep(design: Design): TemplateResult | typeof nothing {
  const [src, upload] = [srcOf(design), uploadIn(design)];
  if (usesSample(design))
    return html`<li>
      Put your logo, or <a href=${SAMPLE_LOGO} download>our sample</a>, on your site, at:
      <code class="address">${src}</code>
    </li>`;
  if (!upload && !/^\/(?!\/)/.test(src)) return nothing;
  const company = needsAddOn(design) ? ', with any files that it uses,' : '';
  return html`<li>Put ${upload ?? nameIn(src)}${company} on your site, at: <code class="address">${src}</code></li>`;
}

export function steps(design: Design, snippet: TemplateResult): TemplateResult {
  const format = formatOf(design);
  return html`<ol class="steps">
    ${FIRST_STEPS[format](design)} ${sourceStep(design)}
    <li>Paste this ${PLACES[format]}. ${snippet}</li>
  </ol>`;
}
