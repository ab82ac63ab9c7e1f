import { html, nothing, render, type TemplateResult } from 'lit';
import { BLANK, type Design, fromFragment, isTransparent, toFragment, valueOf, withValue } from './design.ts';
import { fieldsOf, FORMAT } from './fields.ts';
import { form } from './form.ts';
import { offlinePage } from './offline.ts';
import { previewOf } from './preview.ts';
import { type Format, FORMATS } from './snippets.ts';
import { ADD_ON, adopt, needsAddOn, sniff, uploadIn } from './source.ts';

const WIDTHS = ['Phone', 'Column', 'Full'] as const;
const DAMAGED_LINK_NOTICE = 'That link was damaged, so these are the defaults.';
/** Safari refuses more than a few changes of address a second. */
const ADDRESS_MILLISECONDS = 350;

const root = document.querySelector('#builder') as HTMLElement;
let design = BLANK;
let notice = '';
let addressTimer = 0;
let width: (typeof WIDTHS)[number] = 'Column';
let preview: HTMLElement | null = null;

function showNotice(words: string): void {
  notice = words;
  draw();
}

/** Records a design and puts it in the address, without touching the preview. */
function saveDesign(next: Design): void {
  design = next;
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout((): void => {
    history.replaceState(null, '', `#${toFragment(design)}`);
    void sniff(design).then(draw);
  }, ADDRESS_MILLISECONDS);
  draw();
}

function edit(next: Design): void {
  notice = '';
  preview = previewOf(next, preview);
  saveDesign(next);
}

async function takeFiles(list?: FileList | null): Promise<void> {
  if (!list?.length || !fieldsOf(design.toy).some(({ name }) => name === 'src')) return;
  const pointAtFiles = await adopt([...list]);
  edit(pointAtFiles(design));
}

function readAddress(): void {
  const read = fromFragment(location.hash.slice(1));
  edit(read ?? BLANK);
  if (!read) showNotice(DAMAGED_LINK_NOTICE);
}

async function download(): Promise<void> {
  try {
    const href = URL.createObjectURL(new Blob([await offlinePage(design)], { type: 'text/html' }));
    Object.assign(document.createElement('a'), { href, download: `${design.toy.page}.html` }).click();
  } catch (error) {
    showNotice((error as Error).message);
  }
}

function buttons<Choice extends string>(
  choices: readonly Choice[],
  chosen: Choice,
  choose: (choice: Choice) => void,
): TemplateResult[] {
  const press = (choice: Choice): void => {
    choose(choice);
    draw();
  };
  return choices.map(
    (choice) =>
      html`<button
        type="button"
        aria-pressed=${choice === chosen ? 'true' : 'false'}
        @click=${(): void => press(choice)}
      >
        ${choice}
      </button>`,
  );
}

function hosting(format: Format): TemplateResult {
  if (format === 'React' || format === 'Vue')
    return html`<p class="hosting">
      This needs the package in your app${format === 'Vue' ? ', and one line of Vue’s configuration' : ''}: see
      <a href="frameworks.html">Bundlers and frameworks</a>.
    </p>`;
  const [folder, file] = format === 'HTML' ? ['', 'jelly-elements.min.js'] : ['standalone/', `${design.toy.page}.html`];
  const addOn = format === 'HTML' && needsAddOn(design);
  return html`<p class="hosting">
    Nobody hosts this for you. Download <a href="${folder}${file}" download>${file}</a> and put it on your own site, at
    the snippet’s address, which you can change under Hosting.
    ${addOn ? html`A model also needs <a href=${ADD_ON} download>${ADD_ON}</a>, beside it.` : nothing}
  </p>`;
}

function uploadNote(): TemplateResult | typeof nothing {
  const name = uploadIn(design);
  return name
    ? html`<p class="hosting">
        A snippet cannot hold a file from your computer, so put ${name} and any files that it uses on your site, at the
        address under Words. “Download as one page” holds them all.
      </p>`
    : nothing;
}

function draw(): void {
  const format = (valueOf(design, FORMAT) || FORMAT.fallback) as Format;
  const chooseFormat = (choice: Format): void => saveDesign(withValue(design, FORMAT.name, choice));
  render(
    html`<p class="notice" role="status">${notice}</p>
      <div class="builder ${width.toLowerCase()}">
        <div>
          <div class="choices" role="group" aria-label="Width of the preview">
            ${buttons(WIDTHS, width, (choice) => (width = choice))}
          </div>
          <div class="preview ${isTransparent(design) ? 'transparent' : ''}">${preview}</div>
          <div class="result">
            <div class="choices" role="group" aria-label="Format">
              ${buttons(Object.keys(FORMATS) as Format[], format, chooseFormat)}
              <button type="button" class="button" @click=${download}>Download as one page</button>
            </div>
            <div class="code">
              <pre><code>${FORMATS[format](design)}</code></pre>
              <button type="button" class="copy" aria-live="polite">Copy</button>
            </div>
          </div>
          ${uploadNote()} ${hosting(format)}
        </div>
        ${form(design, edit)}
      </div>`,
    root,
  );
}

// A change in the toy's own panel counts too. It is not written back, since that would trim a word as it is typed.
root.addEventListener('jelly-change', ({ detail: { name, value } }): void => {
  if (!fieldsOf(design.toy).some((field) => field.name === name)) return;
  saveDesign(withValue(design, name, value === true ? 'on' : value === false ? '' : String(value)));
});
root.addEventListener(
  'jelly-error',
  ({ detail: { reason, message } }) => reason === 'bad-source' && showNotice(message),
);
// Files come from the form's picker, from the toy's own, or by a drop on the toy.
root.addEventListener('input', (event) => void takeFiles((event.composedPath()[0] as HTMLInputElement).files));
root.addEventListener('drop', (event) => event.defaultPrevented && void takeFiles(event.dataTransfer?.files));
addEventListener('hashchange', readAddress);
readAddress();
